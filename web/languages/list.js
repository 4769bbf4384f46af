// The list of languages under More.
import { controlFor, watchChanges } from "../shell/dom.js";
import { OFFERED } from "./tags.js";

/** @type {import("../core/types.js").Feature} */
export function languageList() {
  const list = controlFor("language");
  const choiceChanged = watchChanges();
  return ({ language }) => {
    // Setting it at every tick would undo a choice that is being made in the open list.
    if (choiceChanged(language)) list.value = OFFERED.includes(language) ? language : "";
  };
}
