import { expect, test } from "vitest";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import { saysTheSame } from "../../plugins/compiler/project/rewording.ts";

function isSame(before: string, after: string, language = "en") {
  const project = projectFromSources({
    "game.yaml": `language: ${language}`,
    "start.md": "Saltmarrow, Saltmarrow. Un poison.",
  });
  return saysTheSame(project, before, after);
}

test.each([
  ["The feery is late.", "The ferry is late."],
  ["Teh end", "The end."],
  ["I definately recieve it", "I definitely receive it"],
  ["Wait... what", "Wait — what?!"],
  ["I dont know, its late", "I don’t know; it's late"],
  ["Not any more", "Not anymore"],
  ["So unbelievable", "So `pause 1s` _un_believable"],
  ["See [this](https://a.example)", "See [**this**](https://b.example)"],
  ["Hi {my_name}", "Hi, *{ my_name }*"],
  ["Back to Saltmarow", "Back to Saltmarrow"],
  ["漢字だ", "{漢字|かんじ}だ。", "ja"],
  ["Le batteau est la-bas, deja", "Le bateau est la-bas, deja", "fr"],
  ["Mon frere", "Mon frère", "fr"],
])("%s says the same as %s", (before, after, language) => {
  expect(isSame(before, after, language)).toBe(true);
});

test.each([
  ["I love you", "I do not love you"],
  ["I love you", "I lose you"],
  ["I can go", "I can't go"],
  ["It is now", "It is not"],
  ["He left", "She left"],
  ["It is possible", "It is impossible"],
  ["The dog bit the man", "The man bit the dog"],
  ["Ask Kaito", "Ask Kaita"],
  ["Ask Anna", "Ask Anne"],
  ["It costs 1.5", "It costs 15"],
  ["It is 5 degrees", "It is -5 degrees"],
  ["Pay $5", "Pay €5"],
  ["Hi {player}", "Hi {friend}"],
  ["{n * 2} left", "{n + 2} left"],
  ["`if a` Yes `end`", "`if b` Yes `end`"],
  ["好きだ", "嫌いだ", "ja"],
  ["Un poison", "Un poisson", "fr"],
  ["Ich liebe dich", "Ich liebe mich", "de"],
  ["Er hat einen", "Er hat keinen", "de"],
])("%s has other words than %s", (before, after, language) => {
  expect(isSame(before, after, language)).toBe(false);
});
