import { find } from "./dom.js";

/**
 * @param {() => string} fragment
 * @param {import("./types.js").Dispatch} dispatch
 */
export function listenToCopyLink(fragment, dispatch) {
  find(document, "#copy-link", HTMLElement).addEventListener("click", async () => {
    const link = `${location.href.split("#")[0]}#${fragment()}`;
    try {
      await navigator.clipboard.writeText(link);
      dispatch("copied", location.protocol);
    } catch {
      const field = find(document, "#link", HTMLTextAreaElement);
      field.value = link;
      dispatch("copy-refused");
      field.select();
    }
  });
}
