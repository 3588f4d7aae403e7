// Every extension, installed. A built game has a list of its own in place of this one.
import { install } from "../extension.ts";
import * as types from "../types/index.ts";
import * as draw from "./draw.ts";
import * as ownFunction from "./function.ts";
import * as result from "./return.ts";
import * as byValue from "./switch.ts";
import * as text from "./text.ts";

/** By the name of its file, here or in types/. */
export const extensions = {
  ...types,
  draw,
  function: ownFunction,
  return: result,
  switch: byValue,
  text,
};

install(extensions);
