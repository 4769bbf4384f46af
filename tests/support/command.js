import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** The build with ASan and UBSan. */
export const COMMAND = resolve("build/check/tictactoe");

export function tictactoe(args, input = "", env = {}) {
  const words = Array.isArray(args) ? args : args.split(" ").filter(Boolean);
  const { status, stdout, stderr } = spawnSync(COMMAND, words, {
    input,
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr, lines: stdout.trimEnd().split("\n") };
}
