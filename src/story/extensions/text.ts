// Functions of text. Without a language, letters change case by Unicode's own rules, whatever the device is set to.
import { builtins } from "../builtins.ts";

const upper = (text: string, language?: string): string =>
  language ? text.toLocaleUpperCase(language) : text.toUpperCase();

export const functions = builtins({
  lower: (text: string, language?: string) =>
    language ? text.toLocaleLowerCase(language) : text.toLowerCase(),
  upper,
  capitalize: (text: string, language?: string) =>
    text.replace(/[\p{L}\p{N}]/u, (first) => upper(first, language)),
  trim: (text: string) => text.trim(),
  // An accent counts with its letter, however the keyboard sent it.
  size: (text: string) => [...text.normalize()].length,
  has: (text: string, part: string) =>
    text.normalize().includes(part.normalize()),
});
