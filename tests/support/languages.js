// The languages that the page is tried in. LANGUAGES="en de" narrows them.
import { readTranslations } from "../../tools/translations.js";

export const TAGS = process.env.LANGUAGES?.split(" ") ?? [
  "en",
  ...readTranslations().map(({ tag }) => tag),
];
