// The same seeded games must look the same natively, in WebAssembly and in JavaScript.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Core } from "../../web/bridge.js";
import { seeded } from "../support/seeded.js";

function script() {
  const { below, pick } = seeded(2024);
  const rare = [
    () => ["start"],
    () => ["start"],
    () => ["follow", pick(["classic", "hotseat"])],
    () => ["opponent", pick(["player", "computer"])],
    () => [pick(["first-name", "second-name"]), pick(["Zoë", " 小明 ", 'a"b', "שרה", ""])],
    () => ["level", pick(["random", "easy", "hard", "master"])],
    () => [pick(["undo", "redo", "hint", "review", "close-review", "try-again"])],
    () => ["play-at", "", below(6000), below(6000)],
  ];
  const small = () => (below(7) ? ["play", "", below(9)] : pick(rare)());
  const large = (preset, squares, misere) => [
    ["follow", "classic"],
    ["preset", "", preset],
    ["misere", "", misere],
    ["level", "master"],
    ...Array.from({ length: 12 }, () => ["play", "", below(squares)]),
    ["hint"],
    ["tick"],
    ["hint"],
  ];
  let time = 0;
  return [
    ...Array.from({ length: 4000 }, small),
    ...large(2, 25, 0),
    ...large(1, 16, 1),
    ...large(3, 225, 0),
  ].map(([action, text = "", first = 0, second = 0]) => ({
    time: (time += below(700)),
    action,
    text,
    first,
    second,
  }));
}

function runModule(instantiate, steps) {
  let now = 0;
  let readings = 0;
  const core = new Core(
    instantiate({
      env: { random: seeded(1).next, now: () => now, stopwatch: () => (readings += 20) },
    }),
  );
  core.call("init");
  return steps.flatMap(({ time, action, text, first, second }) => {
    now = time;
    core.act(action, text, first, second);
    if (core.view().ticket) core.takeAnswer(core.think(core.job(), 1 << 30));
    return [JSON.stringify(core.view()), core.scene(first, false)];
  });
}

const steps = script();
const input = steps.map((s) => `${s.time} ${s.action} ${s.first} ${s.second} ${s.text}\n`).join("");
const native = execFileSync("build/check/tests/native_page", {
  input,
  encoding: "utf8",
  maxBuffer: 1 << 28,
})
  .trimEnd()
  .split("\n");

function assertSameAsNative(instantiate) {
  const lines = runModule(instantiate, steps);
  assert.equal(lines.length, native.length);
  lines.forEach((line, i) => assert.equal(line, native[i], `step ${Math.floor(i / 2)} differs`));
}

test("the games reach every kind of ending", () => {
  for (const ending of [
    "X wins!",
    "O wins!",
    "cat's game",
    "tie game",
    "Zoë wins!",
    "Hint: ",
    "which loses",
  ]) {
    assert.ok(
      native.some((line) => line.includes(ending)),
      ending,
    );
  }
});

test("WebAssembly matches the native build", () => {
  const module = new WebAssembly.Module(readFileSync("build/wasm/core.min.wasm"));
  assertSameAsNative((imports) => new WebAssembly.Instance(module, imports).exports);
});

test("JavaScript matches the native build", () => {
  new Function(readFileSync("build/wasm/core.js", "utf8"))();
  assertSameAsNative(globalThis.scriptCore);
});
