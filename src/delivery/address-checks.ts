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

/** A browser lets a page on disk fetch nothing. A desktop wrapper's does, and there the game plays. */
export const refuseDisk = (message: string): string =>
  compact(`
    if(location.protocol=="file:")onload=()=>fetch("manifest.webmanifest").catch(()=>{
      const p=document.createElement("p");
      p.role="alert";
      p.style="${NOTICE_STYLE}";
      p.append(${JSON.stringify(message).replaceAll("<", "\\u003c")});
      document.body.replaceChildren(p)
    })`);
