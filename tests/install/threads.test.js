// solve --threads, in a build with ThreadSanitizer, which fails the command on any data race.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { seeded } from "../support/seeded.js";

const FOLDER = "build/threads";
const COMMAND = `${FOLDER}/tictactoe`;
const FLAGS = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_C_FLAGS=-O1 -fsanitize=thread"];
execFileSync("cmake", ["-S", ".", "-B", FOLDER, ...FLAGS]);
execFileSync("cmake", ["--build", FOLDER, "--target", "ttt_command"]);

function solve(args, input = "") {
  const words = ["solve", ...args.split(" ")];
  const { status, stdout, stderr } = spawnSync(COMMAND, words, { input, encoding: "utf8" });
  return { status, stdout, stderr };
}

function solved(args) {
  const { status, stdout, stderr } = solve(`--json --memory 4 ${args}`);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" }, args);
  return JSON.parse(stdout);
}

test("threads on one position find the results and distances that one thread does", () => {
  for (const args of [
    "--size 7x7 --line 5",
    "--size 7x4 --line 4",
    "--size 6x5 --line 4",
    "--size 4x4 --misere",
    "--size 9x9 --line 7",
    "--size 15x15 --line 4",
    "--moves --line 4 x..../...../...../...../....o",
    "--moves --variant vanishing",
    "--why xo./.../...",
  ]) {
    const facts = ({ result, plies, moves }) => ({ result, plies, moves });
    const alone = solved(args);
    assert.notEqual(alone.result, "unknown");
    assert.deepEqual(facts(solved(`--threads 3 ${args}`)), facts(alone), args);
  }
});

test("threads stop at the time limit", () => {
  assert.equal(solved("--threads 2 --time 50 --size 15x15 --line 5").result, "unknown");
});

test("a batch gives the same answers, errors and status, in the same order", () => {
  const random = seeded(1);
  const lines = Array.from({ length: 1500 }, () => {
    const squares = Array(16).fill(".");
    for (const mark of "xoxo") squares[random.below(16)] = mark;
    return squares.join("").match(/..../g).join("/");
  });
  // The first takes longer than all that can wait behind it.
  const input = ["ttt1-7x4-4-x", ...lines].join("\n");
  const alone = solve("--json --memory 4 -", input);
  assert.equal(alone.status, 1);
  assert.ok(alone.stdout.split("\n").length > 1000);
  assert.deepEqual(solve("--json --memory 4 --threads 4 -", input), alone);
});

test("a batch answers each line as it comes, and ends quietly when its reader goes", async () => {
  const child = spawn(COMMAND, ["solve", "--threads", "2", "-"]);
  let errors = "";
  child.stderr.on("data", (data) => (errors += data));
  child.stdin.on("error", () => {}).write("x../.../...\n");
  assert.equal(`${await once(child.stdout, "data")}`, "draw with best play: O plays b2\n");
  child.stdout.destroy();
  child.stdin.end("x../.../...\n".repeat(2000));
  assert.deepEqual([await once(child, "close"), errors], [[0, null], ""]);
});

test("a bad count of threads is refused", () => {
  for (const count of ["0", "257", "-1", "two"]) {
    const { status, stderr } = solve(`--size 3x3 --threads ${count}`);
    assert.equal(status, 2);
    assert.match(stderr, /--threads takes a whole number from 1 to 256/);
  }
});
