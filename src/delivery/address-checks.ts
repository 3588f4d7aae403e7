// Scripts for the head of the page. They run before anything is fetched, so they are text and not modules.
export const compact = (code: string): string => code.replace(/\n */g, "");

/** For a sentence in place of the game. It must be legible whatever the browser makes of the theme. */
export const NOTICE_STYLE = "padding:2em;background:#fff;color:#000";

/**
 * Some hosts serve `/game/` as `/game`, from where every relative URL misses, and which the game's worker cannot cover.
 * If the host sends the page back there, the fragment shows it, and the address is mended in place.
 */
export const ADD_SLASH = compact(`{
  const{href,search,hash}=location,page=href.split(/[?#]/)[0],isWhole=/(\\/|\\/index|\\.html?)$/i.test(page),
  address=page+(isWhole?"":"/")+search;
  if(hash=="#/")history.replaceState(null,"",address);
  else if(!isWhole)location.replace(address+"#/")
}`);

/** It is a file apart, so that no page on the web pays for it. */
export const DISK_FILE = "from-disk.js";

export const CHECK_DISK = `location.protocol=="file:"&&document.write('<script src=${DISK_FILE}><\\/script>')`;

/** A browser lets a page on disk fetch nothing. A desktop wrapper's does, and there the game plays. */
export const diskScript = (message: string): string => `
onload = () => fetch("${DISK_FILE}").catch(() => {
  const notice = document.createElement("p");
  notice.role = "alert";
  notice.style = "${NOTICE_STYLE}";
  notice.append(${JSON.stringify(message)});
  document.body.replaceChildren(notice);
});
`;
