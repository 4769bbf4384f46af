// The same seeded games must look the same natively, in WebAssembly and in JavaScript.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Core } from "../../web/core/bridge.js";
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
    () => [pick(["undo", "redo", "hint", "review", "go-back", "try-again"])],
    () => [pick(["review", "review-earlier", "play-again", "reset-score", "undo-reset"])],
    () => [pick(["play-friend", "link-copied", "link-needs-copying", "close-dialog"])],
    () => [pick(["aim", "digit"]), below(9)],
    () => ["show-values", pick([true, false])],
    () => ["dialog", pick(["more", "boards", "games"])],
    () => ["open-pasted", pick(["b2 a1", "xo./.x./...", "ttt1-3x3-3-x-a1-a1", "xxx/xxx/..."])],
    () => ["open-pasted", pick(["ttt1-9x9-3-ultimate-x-e5-a1", "ttt2-3x3-3-vanishing-o-x8"])],
    () => ["import", pick(["tictactoe-save\t2", "tictactoe-save\t3", "hello"])],
  ];
  const small = () => (below(4) ? ["place", below(9)] : pick(rare)());
  const large = (preset, squares, misere) => [
    ["follow", "classic"],
    ["preset", preset],
    ["misere", misere],
    ["level", "master"],
    ...Array.from({ length: 12 }, () => ["place", below(squares)]),
    ["hint"],
    ["tick"],
    ["hint"],
  ];
  // Most squares of Ultimate are out of play at any time, so it takes many tries to finish a game.
  const variant = (preset, squares, tries) =>
    ["random", "easy", "hard", "master"].flatMap((level) => [
      ["follow", "classic"],
      ["preset", preset],
      ["level", level],
      ...Array.from({ length: tries }, () =>
        below(40) ? ["place", below(squares)] : [pick(["hint", "undo", "redo"])],
      ),
    ]);
  const puzzles = () => [
    ["follow", "puzzles"],
    ...[1, 2, 3, 4, 5].flatMap((grade) => [["grade", grade], ["hint"], ["hint"], ["hint"]]),
    ["grade", 0],
    ...["daily-puzzle", "own-puzzle"].map((action) => [action]),
    ["grade", 1],
    ...Array.from({ length: 200 }, () =>
      below(8) ? ["place", below(9)] : [pick(["hint", "next-puzzle"])],
    ),
  ];
  let time = 1.7e12;
  return [
    ...Array.from({ length: 5000 }, small),
    ["show-values", false],
    ...large("5x5", 25, false),
    ...large("4x4", 16, true),
    ...large("15x15", 225, false),
    ...variant("vanishing", 9, 60),
    ...variant("ultimate", 81, 400),
    ...puzzles(),
    ["follow", "classic"],
    ["follow", "ttt1-3x3"],
    ["line", 99],
  ].map(([action, text = ""]) => ({ time: (time += below(700)), hovered: below(9), action, text }));
}

function runModule(instantiate, steps) {
  let now = 0;
  let readings = 0;
  const core = new Core(
    instantiate({
      env: {
        random: seeded(1).next,
        now: () => now,
        stopwatch: () => (readings += 20),
        zone: () => 0,
      },
    }),
  );
  core.init([0, 1]);
  const views = steps.flatMap(({ time, hovered, action, text }) => {
    now = time;
    core.act(action, text);
    let view = core.view();
    if (view.ticket) {
      core.takeAnswer(core.think(core.job(), 1 << 30));
      view = core.view();
    }
    return [JSON.stringify(view), core.scene(hovered, false)];
  });
  return [...views, ...core.file().trimEnd().split("\n")];
}

const steps = script();
const input = steps.map((s) => `${s.time} ${s.hovered} ${s.action} ${s.text}\n`).join("");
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
    "has vanished",
    "has won the",
    "may play in any open board",
  ]) {
    assert.ok(
      native.some((line) => line.includes(ending)),
      ending,
    );
  }
});

test("no sentence is left with an argument unfilled", () => {
  for (const line of native) assert.doesNotMatch(line, /\{[\w.-]+\}/);
});

test("WebAssembly matches the native build", () => {
  const module = new WebAssembly.Module(readFileSync("build/wasm/core.min.wasm"));
  assertSameAsNative((imports) => new WebAssembly.Instance(module, imports).exports);
});

test("JavaScript matches the native build", () => {
  new Function(readFileSync("build/wasm/core.js", "utf8"))();
  assertSameAsNative(globalThis.scriptCore);
});
