// What only tictactoe-server has: its command line, its signals, and its own use of the machine.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  ask,
  crowd,
  dial,
  listen,
  newRoom,
  post,
  runningGame,
  statusesOf,
  until,
} from "../support/relay-client.js";
import { SANITIZED, startSanitized, startServer } from "../support/relays.js";

const folder = mkdtempSync(join(tmpdir(), "server-"));
after(() => rmSync(folder, { recursive: true }));

const run = (...options) => spawnSync(SANITIZED, options, { encoding: "utf8", timeout: 60_000 });

async function started(t, start = startSanitized, options = {}) {
  const server = await start(options);
  t.after(() => server.stop());
  return { ...server, url: server.urls[0] };
}

test("a mistake is named", async (t) => {
  const { port } = new URL((await started(t)).url);
  for (const [options, status, message] of [
    ...["", "x", "-1", "80x", "65536", "9".repeat(30)].map((text) => [
      ["--port", text],
      2,
      /--port takes a number/,
    ]),
    [["--port"], 2, /--port.*argument/],
    [["--colour"], 2, /--colour/],
    [["8080"], 2, /unexpected '8080'/],
    [["--site", join(folder, "none")], 1, /none: No such file/],
    [["--site", "cmake"], 1, /cmake has no index.html/],
    [["--site", "dist/site/index.html"], 1, /has no index.html/],
    [["--site", "dist/site", "--port", port], 1, /port \d+: Address already in use.*--port/],
  ]) {
    const result = run(...options);
    assert.equal(result.status, status, `${options}`);
    assert.match(result.stderr, message);
  }
});

test("the help and the man page have the same options", () => {
  const manual = spawnSync(
    "groff",
    ["-man", "-ww", "-Tascii", "-P-cbou", "docs/tictactoe-server.6"],
    { encoding: "utf8" },
  );
  const optionsIn = (text) => [...new Set(text.match(/--[a-z]+/g))].sort();
  assert.equal(manual.stderr, "");
  assert.deepEqual(optionsIn(manual.stdout), optionsIn(run("--help").stdout));
  assert.match(run("--version").stdout, /^tictactoe-server \d+\.\d+\.\d+\n$/);
});

test("in the build folder it finds dist/site", async (t) => {
  const { url } = await started(t, startServer, { site: null });
  assert.ok((await ask(url, "")).body.equals(readFileSync("dist/site/index.html")));
});

test("it serves no link, no hidden folder and no file of another type", async (t) => {
  const site = join(folder, ".site");
  mkdirSync(join(site, ".git"), { recursive: true });
  for (const name of ["index.html", "key.pem", ".git/notes.txt", "../outside.txt"])
    writeFileSync(join(site, name), "");
  symlinkSync("../outside.txt", join(site, "link.txt"));
  symlinkSync("..", join(site, "up"));
  const { url } = await started(t, startSanitized, { site });
  assert.equal((await ask(url, "")).status, 200);
  for (const path of ["key.pem", ".git/notes.txt", "link.txt", "up/outside.txt"])
    assert.equal((await ask(url, path)).status, 404, path);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
  test(`${signal} ends it cleanly in mid-game, and it has printed only its greeting`, async () => {
    const server = await startSanitized();
    const { stream } = await runningGame(server.urls);
    await dial(server.urls[0], "POST /live/abcdefgh HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf");
    await server.stop(signal);
    await until(() => stream.response.closed);
    assert.equal(
      server.output().replace(/^The system allows.*\n/, ""),
      `On this computer: ${server.urls[0]}\nOther devices cannot connect without --lan.\nCtrl-C stops the server.\n`,
    );
  });

test("a proxy that speaks HTTP/1.0 gets a stream without chunks", async (t) => {
  const { url } = await started(t);
  const room = newRoom();
  await post(url, room, "one");
  const socket = await dial(url, `GET /${room} HTTP/1.0\r\n\r\n`);
  await until(() => socket.heard.includes("one"));
  await post(url, room, "two");
  await until(() => socket.heard.includes("two"));
  assert.equal(socket.heard.split("\r\n\r\n")[1], ":\n\ndata: one\n\ndata: two\n\n");
});

test("when connections run out, listeners get 503, the silent make way, and games go on", async (t) => {
  const command = ["sh", "-c", 'ulimit -n 200 && exec "$@"', "sh", SANITIZED];
  const { url, urls, output } = await started(t, startServer, { command });
  assert.match(output(), /allows 200 open files, so only 160 can listen/);
  const game = await runningGame(urls);
  const listeners = await crowd(url, 159);
  assert.ok(listeners.every((socket) => statusesOf(socket)[0] === 200));
  const silent = [];
  while (silent.length < 500) silent.push(await dial(url));
  assert.equal((await listen(url, newRoom())).status, 503);
  assert.equal((await ask(url, "")).status, 200);
  await game.goesOn();
  assert.ok(silent[0].closed && !silent.at(-1).closed);
  assert.ok(listeners.every(({ closed }) => !closed));
});

test("a listener that stops reading is dropped, and one that only lags loses nothing", async (t) => {
  const { url } = await started(t);
  const room = newRoom();
  const [stalled, lagging] = await Promise.all([listen(url, room), listen(url, room)]);
  stalled.response.pause();
  // Each line grows sevenfold in the stream, which soon fills the system's own buffers.
  const texts = [];
  async function postMore() {
    const text = `${texts.length}`.padEnd(4096, "\n");
    const status = await post(url, room, text);
    if (status !== 429) texts.push(text);
    return status;
  }
  lagging.response.pause();
  while (texts.length < 8) await postMore();
  lagging.response.resume();
  assert.deepEqual(await lagging.upTo(texts.at(-1)), texts);
  lagging.close();
  await until(async () => (await postMore()) === 202, 0);
});

test("when too much waits unsent, new listeners get 503 until it has gone", async (t) => {
  const { url, urls } = await started(t, startServer);
  const game = await runningGame(urls);
  const stalled = [];
  let status;
  while (status !== 503) {
    assert.ok(stalled.length < 3000);
    const room = newRoom();
    for (let i = 0; i < 8; i++) await post(url, room, "\n".repeat(4096));
    for (let i = 0; i < 50; i++)
      stalled.push((await dial(url, `GET /${room} HTTP/1.1\r\n\r\n`)).pause());
    ({ status } = await listen(url, newRoom()));
    for (let i = 0; i < 4; i++) await post(url, room, "\n".repeat(4096));
  }
  await game.goesOn();
  for (const socket of stalled) socket.destroy();
  await until(async () => (await listen(url, newRoom())).status === 200);
});

test("a client that sends without end is cut off", async (t) => {
  const { url, urls } = await started(t);
  const game = await runningGame(urls);
  const endless = "1".repeat(100_000);
  const sockets = [
    await dial(url, `GET /${newRoom()} HTTP/1.1\r\n\r\n${endless}`),
    await dial(url, `POST /${game.room} HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n${endless}`),
  ];
  await until(() => sockets.every(({ closed }) => closed));
  await game.goesOn();
});

test("unfinished requests cannot take more than their share of memory", async (t) => {
  const { url, urls, pids } = await started(t, startServer);
  const game = await runningGame(urls);
  // Each header takes far more memory than it has bytes. Together these would take 400 MiB.
  const unfinished = `GET / HTTP/1.1\r\n${"a:\n".repeat(3000)}`;
  const sockets = [];
  while (sockets.length < 1000) sockets.push(await dial(url, unfinished));
  await until(() => sockets.filter(({ closed }) => closed).length > 700);
  await game.goesOn();
  const peakKib = readFileSync(`/proc/${pids()[0]}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1];
  assert.ok(peakKib < 160 * 1024, `${peakKib} KiB`);
});
