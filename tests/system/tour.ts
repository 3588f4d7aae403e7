import type { Player } from "./player.ts";

/** Goes through every screen and every kind of rest. */
export async function tour(
  player: Player,
  look: (screen: string) => Promise<void>,
) {
  const visit = async (name: string | RegExp, wanted: string) => {
    await player.click(name);
    await player.page.getByText(wanted).last().waitFor();
    await look(String(name));
  };
  await look("title");
  await visit("Credits", "Words by");
  await player.click("Return to title");
  await player.start();
  await player.next();
  await look("line");
  await player.toChoice();
  await look("choice");
  await visit("Backlog", "Where now?");
  await player.click("Close");
  await visit("Save", "Slot 20");
  await player.click(/^Slot 1,/);
  await visit(/^Slot 1,/, "Overwrite");
  await player.click("Cancel", "Close");
  await visit("Load", "Slot 20");
  await player.click("Close", "Settings");
  await player.page.getByText("Controls").click();
  await look("settings");
  await player.click("Close");
  await visit("Menu", "Quick load");
  await player.click("Close");
  await visit("Name", "Your name?");
  await player.click("Back", "Divide");
  await player.press("Enter", "Enter");
  await look("alert");
  await player.click("Back", "Leave");
  await player.next();
  await look("ending");
  await player.click("Return to title");
  await visit("Extras", "1 of 2");
  await visit("A railway yard", "Close");
  await player.click("Close");
  await visit("Music room", "Night");
}
