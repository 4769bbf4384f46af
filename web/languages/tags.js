// The languages that the page has, by their tags.
import { embedded } from "../core/embedded.js";

export const ENGLISH = "en";

export const OFFERED = embedded("language-tags").split(" ");

/** @param {string} tag */
export const withoutRegion = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/**
 * The first of the wanted languages that the page has, in that form or another.
 * @param {readonly string[]} wanted
 */
export function firstOffered(wanted) {
  for (const tag of wanted) {
    const found =
      OFFERED.find((own) => own.toLowerCase() === tag.toLowerCase()) ??
      OFFERED.find((own) => withoutRegion(own) === withoutRegion(tag));
    if (found) return found;
  }
  return ENGLISH;
}
