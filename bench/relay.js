// The relays under load, side by side. Linux only, since it reads /proc.
// Usage: node bench/relay.js [SECONDS [ROUNDS [GAMES...]]]
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { createInterface } from "node:readline";
import { startNchan, startServer } from "../tests/support/relays.js";
import { median, rounded } from "./figures.js";

const [seconds = 10, rounds = 3, ...sizes] = process.argv.slice(2).map(Number);

const RELAYS = {
  "tictactoe-server": () => startServer(),
  "Nchan alone": () => startNchan({ nodes: 1, usesRedis: false }),
  "Nchan and Redis": () => startNchan({ nodes: 1 }),
};

function usageOf(relay) {
  const total = (file, pattern) =>
    relay
      .pids()
      .map((pid) => Number(readFileSync(`/proc/${pid}/${file}`, "utf8").match(pattern)[1]))
      .reduce((a, b) => a + b);
  return { kib: total("smaps_rollup", /^Rss: +(\d+)/m), ns: total("schedstat", /^(\d+)/) };
}

async function measure(start, games) {
  const relay = await start();
  const idle = usageOf(relay);
  const load = spawn("build/bench/relay_load", [new URL(relay.urls[0]).port, games, seconds], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(load.stdout)[Symbol.asyncIterator]();
  async function step() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`The load failed. The relay said:\n${relay.output()}`);
    const usage = usageOf(relay);
    load.stdin.write("\n");
    return { line: value, ...usage };
  }
  const listening = await step();
  const played = await step();
  await lines.next();
  await relay.stop();
  const { moves, lost, medianUs, p99Us } = JSON.parse(played.line);
  return {
    lost,
    "median ms": medianUs / 1000,
    "p99 ms": p99Us / 1000,
    "CPU µs a move": (played.ns - listening.ns) / 1000 / moves,
    "KiB a listener": (listening.kib - idle.kib) / (2 * games),
    "MiB at the end": played.kib / 1024,
  };
}

const summary = (runs) => ({
  ...Object.fromEntries(
    Object.keys(runs[0]).map((key) => [key, rounded(median(runs.map((run) => run[key])), 2)]),
  ),
  lost: runs.reduce((sum, run) => sum + run.lost, 0),
  "p99 of each": runs.map((run) => rounded(run["p99 ms"], 2)).join(" "),
});

for (const games of sizes.length > 0 ? sizes : [500, 5000]) {
  const runs = Object.fromEntries(Object.keys(RELAYS).map((name) => [name, []]));
  // In turns, so that all meet the same machine.
  for (let round = 0; round < rounds; round++)
    for (const [name, start] of Object.entries(RELAYS))
      runs[name].push(await measure(start, games));
  console.log(`${games} games: medians of ${rounds} runs of ${seconds} s, at load ${loadavg()[0]}`);
  console.table(
    Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, summary(all)])),
  );
}
