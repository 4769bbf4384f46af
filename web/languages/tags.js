// The languages that the page has, by their tags.
import { findAll } from "../shell/dom.js";

export const ENGLISH = "en";

export const OFFERED = findAll("[data-action=language] [lang]").map(({ lang }) => lang);

/** @param {string} tag */
export const withoutRegion = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** @param {string} tag "zh-TW" implies "Hant". A tag that is not well formed has none. */
function scriptOf(tag) {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).maximize().script;
  } catch {
    return undefined;
  }
}

/**
 * The first of the wanted languages that the page has, in the same script if it can.
 * @param {readonly string[]} wanted
 */
export function firstOffered(wanted) {
  for (const tag of wanted) {
    const kin = OFFERED.filter((own) => withoutRegion(own) === withoutRegion(tag));
    const found = (kin.length > 1 && kin.find((own) => scriptOf(own) === scriptOf(tag))) || kin[0];
    if (found) return found;
  }
  return ENGLISH;
}
