import { withoutRegion } from "./tags.js";

/**
 * In the page's language, as the browser's region writes it. Other numbers have Western digits too.
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dateFormat(parts) {
  const { lang } = document.documentElement;
  const regional = navigator.languages.find((tag) => withoutRegion(tag) === withoutRegion(lang));
  const options = { ...parts, calendar: "gregory", numberingSystem: "latn" };
  try {
    // A translation that names its own script or region keeps it.
    return new Intl.DateTimeFormat(lang.includes("-") ? lang : (regional ?? lang), options);
  } catch {
    // Some systems report a tag that is not well formed.
    return new Intl.DateTimeFormat(lang, options);
  }
}
