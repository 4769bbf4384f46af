import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { constants, deflateSync } from "node:zlib";
import { seeded } from "../support/seeded.js";
import { inflate } from "../support/translator.js";

const { below } = seeded(11);
const noise = (length, kinds) => Buffer.from(Array.from({ length }, () => below(kinds)));
const farApart = noise(32000, 256);
const SAMPLES = {
  nothing: Buffer.alloc(0),
  "one byte": Buffer.from("x"),
  "one long run": Buffer.alloc(70000, 7),
  noise: noise(70000, 256),
  "few letters": noise(50000, 3),
  "distant matches": Buffer.concat([farApart, farApart]),
  "runs of every length": Buffer.concat(Array.from({ length: 300 }, (_, n) => Buffer.alloc(n, n))),
  "the core": readFileSync("build/wasm/core.min.wasm"),
};
const WAYS = [
  { level: 0 },
  { level: 9 },
  { level: 1, memLevel: 1 },
  { strategy: constants.Z_FIXED },
  { strategy: constants.Z_HUFFMAN_ONLY },
];

for (const [name, bytes] of Object.entries(SAMPLES)) {
  test(`inflates what zlib makes of ${name}`, () => {
    for (const way of WAYS)
      assert.ok(bytes.equals(inflate(deflateSync(bytes, way))), JSON.stringify(way));
  });
}

test("refuses a stream that is cut, unknown or too large", () => {
  assert.throws(() => inflate(deflateSync(SAMPLES.noise).subarray(0, 999)), /bytes missing/);
  assert.throws(() => inflate(Uint8Array.of(0x78, 0x9c, 0b111)), /unknown kind of deflated block/);
  assert.throws(() => inflate(deflateSync(Buffer.alloc(1 << 24))), /too many bytes of output/);
});
