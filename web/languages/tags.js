// The languages that the page has, by their tags.
import { findAll } from "../shell/dom.js";

export const ENGLISH = "en";

export const OFFERED = findAll("[data-action=language] [lang]").map(({ lang }) => lang);

/** @param {string} tag */
export const withoutRegion = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/**
 * The first of the wanted languages that the page has, for the same region or any other.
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
