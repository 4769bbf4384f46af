// Reads po/*.po, the translations of the catalogue.
import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";

// As in src/words/language.h.
const PLURAL_CYCLE = 100;

/**
 * @typedef {object} Translation
 * @property {string} tag As in a `lang` attribute: the file's name.
 * @property {string} plurals The index of each count's form.
 * @property {Map<string, string[]>} forms By id.
 */

/** @param {string} header Such as "nplurals=2; plural=n != 1;", whose C is JavaScript too. */
function pluralTable(header) {
  const [, expression] = header.match(/\bplural=([n\d\s%=!<>&|?:()]+);/) ?? [];
  if (!expression) throw new Error(`Cannot read the Plural-Forms "${header}"`);
  const formOf = new Function("n", `return Number(${expression})`);
  return Array.from({ length: 2 * PLURAL_CYCLE }, (_, count) => formOf(count)).join("");
}

/**
 * @param {string} file
 * @returns {Translation}
 */
function read(file) {
  const { headers, translations } = po.parse(readFileSync(`po/${file}`));
  const forms = new Map();
  for (const [id, entries] of Object.entries(translations)) {
    const [{ msgstr, comments }] = Object.values(entries);
    if (/[\t\n<]/.test(id && msgstr.join("")))
      throw new Error(`po/${file}: ${id} has a tab, a line break or a "<"`);
    // Whatever is unfinished stays English.
    if (id && msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy")) forms.set(id, msgstr);
  }
  return {
    tag: file.slice(0, -".po".length),
    plurals: pluralTable(headers["Plural-Forms"]),
    forms,
  };
}

export const readTranslations = () =>
  readdirSync("po")
    .filter((file) => file.endsWith(".po"))
    .sort()
    .map(read);

/** @param {Translation} translation As src/words/language.h reads it. */
export const forTheCore = ({ plurals, forms }) =>
  [plurals, ...Array.from(forms, (entry) => entry.flat().join("\t"))].join("\n");
