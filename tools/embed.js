// Ways to carry the core inside the page in few compressed bytes.

/**
 * wasm2js writes the core's sentences in base64, which compresses badly. This spells them out.
 * @param {string} script
 */
export function dataAsText(script) {
  return script.replace(
    /base64DecodeToExistingUint8Array\(bufferView, (\d+), "(.*?)"\)/g,
    (_, address, data) => {
      const text = JSON.stringify(Buffer.from(data, "base64").toString("latin1"));
      return `bufferView.set(Array.from(${text}, (byte) => byte.charCodeAt(0)), ${address})`;
    },
  );
}

/**
 * Bytes as ASCII that compresses almost as well as they do, which base64 does not. web/load.js
 * describes the form.
 * @param {Uint8Array} bytes
 */
export function asText(bytes) {
  const printable = Array.from({ length: 91 }, (_, index) => String.fromCharCode(35 + index));
  const singles = printable.filter((character) => !"<&".includes(character));
  const codes = ["", " ", "!"].flatMap((prefix) => singles.map((single) => prefix + single));
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const alphabet = counts.map((_, byte) => codes[commonestFirst.indexOf(byte)]);
  return alphabet.join("") + Array.from(bytes, (byte) => alphabet[byte]).join("");
}

/**
 * Text that the page reads only when it needs it, and that the browser never runs by itself.
 * @param {string} id
 * @param {string} text
 */
export function inert(id, text) {
  const escaped = text.replace(/&(?=[\w#])/g, "&amp;").replace(/<(?=[a-z/!?])/gi, "&lt;");
  return `<template id="${id}">${escaped}</template>`;
}
