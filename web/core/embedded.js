// What the build has put in the page, inert: scripts as text, and data deflated, in base64.
import { find } from "../shell/dom.js";
import * as translator from "./translator.js";

/** @param {string} id */
export const embedded = (id) => document.getElementById(id)?.textContent ?? "";

/**
 * The page's policy lets a script run only if the build has listed its hash.
 * @param {string} id
 * @param {string} text
 */
export function runScript(id, text) {
  document.head.append(Object.assign(document.createElement("script"), { id, text }));
}

/** The translator and the languages come last in the file, to delay no one who needs neither. */
export async function restOfPage() {
  if (document.readyState === "loading")
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { once: true }));
}

export async function loadTranslator() {
  await restOfPage();
  if (!embedded("live-translator")) runScript("live-translator", embedded("translator"));
  return translator;
}

/** @param {string} base64 */
function decode(base64) {
  // Recent browsers have this, and it is many times quicker than the loop.
  const fromBase64 = Reflect.get(Uint8Array, "fromBase64");
  if (fromBase64) return fromBase64(base64);
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} deflated */
async function inflate(deflated) {
  if (!("DecompressionStream" in globalThis)) return (await loadTranslator()).inflate(deflated);
  // eslint-disable-next-line -- guarded above
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(deflated);
  writer.close();
  // Read by hand: a Response would wait for the browser's other tasks, and so miss the first frame.
  const reader = readable.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value);) chunks.push(chunk);
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

/** @param {string} id */
export function embeddedBytes(id) {
  /** @type {HTMLTemplateElement} */
  const { content } = find(`#${id}`);
  return inflate(decode(content.textContent ?? ""));
}
