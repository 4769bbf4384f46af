// The solver's speed. PEER may name another solver's command for 4,4,4, to time side by side.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { interleave, median, rounded } from "./figures.js";

const BOARDS = [
  [4, 4, 4],
  [5, 5, 4],
  [6, 5, 4],
  [7, 7, 5],
  [8, 4, 4],
  [4, 4, 4, 1],
];

function timed(command, args, input) {
  const began = performance.now();
  execFileSync(command, args, { input, stdio: ["pipe", "ignore", "inherit"] });
  return performance.now() - began;
}

async function compareBuilds() {
  const module = new WebAssembly.Module(readFileSync("build/wasm/solve_empty.wasm"));
  const { solveEmpty } = new WebAssembly.Instance(module).exports;
  // The runtime compiles a function well only once it has been busy.
  for (let round = 0; round < 500; round++) solveEmpty(5, 4 + (round % 2), 4, 0);
  const rows = {};
  for (const [width, height, line, misere = 0] of BOARDS) {
    const nodes = solveEmpty(width, height, line, misere);
    const [native, wasm] = await interleave(9, [
      () => {
        const [nativeNodes, ms] = execFileSync(
          "build/bench/solve_empty",
          [width, height, line, misere],
          { encoding: "utf8" },
        )
          .split(" ")
          .map(Number);
        assert.equal(nativeNodes, nodes);
        return ms;
      },
      () => {
        const began = process.cpuUsage();
        solveEmpty(width, height, line, misere);
        const { user, system } = process.cpuUsage(began);
        return (user + system) / 1000;
      },
    ]);
    rows[`${width},${height},${line}${misere ? " misère" : ""}`] = {
      nodes,
      "native ms": rounded(native, 2),
      "µs a node": rounded((native * 1000) / nodes, 2),
      "wasm / native": rounded(wasm / native, 2),
    };
  }
  console.table(rows);
}

async function compareLookaheads() {
  const WORK_MS = 200;
  const module = new WebAssembly.Module(readFileSync("build/wasm/look_ahead.wasm"));
  const { lookAhead } = new WebAssembly.Instance(module).exports;
  for (let round = 0; round < 50; round++) lookAhead(5);
  const worth = lookAhead(WORK_MS);
  const [native, wasm] = await interleave(9, [
    () => {
      const output = execFileSync("build/bench/look_ahead", [WORK_MS], { encoding: "utf8" });
      const [nativeWorth, ms] = output.split(" ").map(Number);
      assert.equal(nativeWorth, worth);
      return ms;
    },
    () => {
      const began = performance.now();
      lookAhead(WORK_MS);
      return performance.now() - began;
    },
  ]);
  console.log(
    `${WORK_MS} ms of the lookahead's work take ${rounded(native)} ms natively, and ${rounded(wasm / native, 2)} times that in WebAssembly`,
  );
}

async function compareSolvers() {
  const solvers = {
    tictactoe: "build/tictactoe solve --size 4x4",
    "plain alpha-beta": "build/bench/baseline 4x4 4",
    ...(process.env.PEER && { peer: process.env.PEER }),
  };
  const commands = Object.values(solvers).map((command) => command.split(" "));
  const times = await interleave(
    21,
    commands.map(
      ([command, ...args]) =>
        () =>
          timed(command, args),
    ),
  );
  console.log("4,4,4, as a whole process");
  console.table(
    Object.keys(solvers).map((solver, i) => ({
      solver,
      ms: rounded(times[i]),
      "/ tictactoe": rounded(times[i] / times[0]),
    })),
  );
}

/** The peak is read from /proc while the command still waits for more input, so on Linux only. */
function peakMiB(args, input) {
  const script = `exec 3<&0; (cat <&3; sleep 1) | "$0" "$@" >/dev/null & while grep VmHWM /proc/$!/status; do sleep 0.1; done`;
  const { stdout } = spawnSync("bash", ["-c", script, "build/tictactoe", ...args], {
    input,
    encoding: "utf8",
  });
  return rounded(Number(stdout.match(/\d+/g)?.at(-1)) / 1024);
}

async function compareBatches() {
  const args = ["solve", "-"];
  const batches = [10_000, 100_000].map((lines) => "xo./.x./...\n".repeat(lines));
  const [short, long] = await interleave(
    3,
    batches.map((batch) => () => timed("build/tictactoe", args, batch)),
  );
  console.log(`A batch ten times as long takes ${rounded(long / short)} times the time`);
  console.log(
    `Peak MiB: ${batches.map((batch) => peakMiB(args, batch)).join(" and ")} for those, ${peakMiB(args, `${"......./".repeat(7)}\n`)} for 7,7,5`,
  );
}

function countProofs() {
  const input = readFileSync("bench/forced-wins.tsv");
  for (const [name, argument] of [
    ["solve --time 1000", "1000"],
    ["a hint", "hint"],
  ]) {
    const lines = execFileSync("build/bench/forced_wins", [argument], { input, encoding: "utf8" });
    console.log(`Forced wins, by ${name}: ${lines.trim().split("\n").at(-1)}`);
  }
}

await compareBuilds();
await compareLookaheads();
await compareSolvers();
await compareBatches();
/** In processor time, so that a busy machine adds little. */
function timePuzzles() {
  const module = new WebAssembly.Module(readFileSync("build/wasm/make_puzzle.wasm"));
  const { makePuzzle } = new WebAssembly.Instance(module).exports;
  const rows = {};
  for (let grade = 1; grade <= 5; grade++) {
    const times = Array.from({ length: 200 }, (_, seed) => {
      const before = process.cpuUsage();
      makePuzzle(grade, seed);
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1000;
    });
    rows[`grade ${grade}`] = {
      "median ms": rounded(median(times)),
      "slowest ms": rounded(Math.max(...times)),
    };
  }
  console.log("200 puzzles of each grade, in WebAssembly");
  console.table(rows);
}

timePuzzles();
countProofs();
