// The two games get the first frame to themselves. Everything else joins the page just after it.
import { find } from "./dom.js";

/** @type {HTMLElement | undefined} */
export let additions;

/** The script runs before the end of the file has been parsed. */
export async function whenParsed() {
  if (document.readyState !== "loading") return;
  await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { once: true }));
}

export async function addAfterFirstFrame() {
  // A hidden page draws no frame to wait for.
  if (!document.hidden)
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await whenParsed();
  find(document, "main", HTMLElement).append(
    find(document, "#additions", HTMLTemplateElement).content,
  );
  additions = find(document, ".additions", HTMLElement);
}
