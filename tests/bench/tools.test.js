import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "tictactoe-bench-"));
after(() => rmSync(folder, { recursive: true }));

const run = (tool, args, input = "") =>
  spawnSync(`build/check/bench/${tool}`, args, { input, encoding: "utf8" });

function file(name, text) {
  const path = join(folder, name);
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

// X has two ways to win at once: a1 is one of them.
const WON = file("won.txt", "\r\nttt1-3x3-3-x-b1-b2-c1-c2-a2-c3-a3-b3\r\n");
const HEARD = join(folder, "heard.txt");

/** One game in which a scripted program, as X, runs `onMove` when it is asked for a move. */
function against(onMove, onStart = "echo OK") {
  const program = file(
    "program",
    `#!/bin/sh
: > "${HEARD}"
while read -r line; do
  echo "$line" >> "${HEARD}"
  case "$line" in
    START*) ${onStart} ;;
    DONE*) ${onMove} ;;
    END*) exit ;;
  esac
done
`,
  );
  return run("match", [program, "master", "3x3", "1", "70,20", "1", WON]);
}

for (const end of ["\\n", "\\r\\n", "\\r"])
  test(`match passes over remarks, with lines that end in ${end}`, () => {
    const remarks = ["MESSAGE 1,1", "DEBUG", "", "SUGGEST 2,2", "depth 3", "2,1 looks good"];
    const { stdout } = against(
      `printf '${[...remarks, "x".repeat(3000), "0,0", ""].join(end)}'`,
      `printf 'A greeting${end}OK${end}'`,
    );
    assert.match(stdout, /1 won, 0 drawn, 0 lost/);
    assert.match(readFileSync(HEARD, "utf8"), /timeout_turn 70\r\n.*BOARD\r\n1,0,1\r\n1,1,2\r\n/s);
  });

for (const [onMove, cause] of [
  [":", "gave no answer in time"],
  ["exit", "ended without an answer"],
  ["echo 1,1", "gave no legal move: 1,1"],
  ["echo 3,0", "gave no legal move: 3,0"],
  ["echo ERROR no memory", "answered: ERROR no memory"],
])
  test(`match stops, and counts nothing, if a program ${cause}`, () => {
    const { status, stdout, stderr } = against(onMove);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.ok(stderr.includes(cause), stderr);
  });

test("match reads the openings, and names what is wrong with others", () => {
  const match = (openings) => run("match", ["careful", "random", "15x15", "2", "1", "1", openings]);
  assert.match(match("bench/openings.txt").stdout, /2 won/);
  for (const [openings, cause] of [
    [WON, /opening 1 is for another board/],
    [file("empty.txt", ""), /no openings/],
    [file("over.txt", "\nttt1-3x3-3-x-a1-a2-b1-b2-c1"), /over.txt:2: .*unfinished/],
    [join(folder, "absent.txt"), /absent.txt/],
  ]) {
    const { status, stderr } = match(openings);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("scale prints a row of each table for each strength", () => {
  for (const table of ["line", "ultimate", "small"]) {
    const { stdout } = run("scale", [table, "2", "100", "3", "4"]);
    assert.equal(stdout.match(/^\| (3|4, easy) \|( \d+% \|){5,7}$/gm).length, 2);
  }
  assert.equal(run("scale", ["line", "2", "1", "21"]).status, 2);
  assert.equal(run("scale", ["chess"]).status, 2);
});

test("fit turns self-play into weights that do better than a guess", () => {
  const { stdout, stderr } = run("fit", [], run("self_play", ["12", "1", "1"]).stdout);
  const rows = (source) => source.match(/\{\{-?\d+, -?\d+\}, \{-?\d+, -?\d+\}\}/g).length;
  assert.equal(rows(stdout), rows(readFileSync("src/search/line/weights.c", "utf8")));
  // A guess among 225 squares takes nearly 8 bits.
  assert.ok(Number(/takes ([\d.]+) bits/.exec(stderr)[1]) < 6, stderr);
  assert.match(run("fit", [], "no lesson\n").stderr, /line 1/);
});

test("train prints as many weights as the network has, which beat the threat map alone", () => {
  const { stdout, stderr } = run("train", ["1"], run("self_play", ["30", "1", "1"]).stdout);
  const weights = (source) => source.match(/-?\d+,/g).length;
  assert.equal(weights(stdout), weights(readFileSync("src/search/line/network/weights.c", "utf8")));
  const bits = [...stderr.matchAll(/takes ([\d.]+) bits/g)].map((match) => Number(match[1]));
  assert.ok(bits.at(-1) < bits[0], stderr);
});

test("duel finds a build level with itself", () => {
  const build = "build/bench/libduellist.so";
  assert.match(run("duel", [build, build, "2", "1", "1"]).stdout, /^50\.0% ± 0\.0 of 4 games/);
  assert.match(run("duel", [build, "./missing.so", "2", "1", "1"]).stderr, /missing\.so/);
});
