// The large parts of the page: the core, as WebAssembly and as JavaScript, and the translations.
import { find } from "../shell/dom.js";

/**
 * The one file holds each part. The site only names it, and it is fetched when first needed.
 * @param {string} name
 */
export async function readPart(name) {
  const part = find(`[data-part="${name}"]`);
  const { file, integrity, encoding } = part.dataset;
  if (file) {
    // Without `no-cache`, a host's error page could stay in the browser's cache for good.
    const response = await fetch(file, { integrity, cache: "no-cache" });
    return new Uint8Array(await response.arrayBuffer());
  }
  const text = part.textContent ?? "";
  return encoding === "base64" ? fromBase64(text) : new TextEncoder().encode(text);
}

/** @param {string} name */
export const readTextPart = async (name) => new TextDecoder().decode(await readPart(name));

/** @param {string} base64 */
function fromBase64(base64) {
  const bytes = atob(base64);
  return new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index));
}
