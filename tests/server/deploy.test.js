// What only the configuration in deploy/ has: Redis, and the example with HTTPS.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:http2";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { ask, listen, newRoom, post, runningGame, until } from "../support/relay-client.js";
import { freePorts, startNchan } from "../support/relays.js";

async function started(t, options) {
  const relay = await startNchan(options);
  t.after(() => relay.stop());
  const redis = (...command) =>
    execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", relay.redisPort, ...command], {
      encoding: "utf8",
    }).trim();
  return { ...relay, redis };
}

test("Redis keeps a room for a day", async (t) => {
  const { urls, redis } = await started(t);
  const room = newRoom();
  await post(urls[0], room, "text");
  const keys = redis("keys", `*${room.slice("live/".length)}*`).split("\n");
  for (const key of keys) assert.ok(Math.abs(redis("ttl", key) - 86400) < 600, key);
});

test("when Redis is full, old rooms go, and games go on", async (t) => {
  const { urls, redis } = await started(t);
  const game = await runningGame(urls);
  redis("config", "set", "maxmemory", "4mb");
  const fill = () =>
    Promise.all(Array.from({ length: 50 }, () => post(urls[0], newRoom(), "x".repeat(4096))));
  await until(async () => {
    await fill();
    return redis("info", "stats").match(/evicted_keys:(\d+)/)[1] > 2000;
  }, 0);
  await game.goesOn();
  await (await listen(urls[0], game.room)).upTo("move 2");
  await runningGame(urls);
});

test("when Redis loses its rooms and its connections, an open stream carries on", async (t) => {
  const { urls, redis } = await started(t);
  const { room, stream } = await runningGame(urls);
  redis("flushall");
  for (const type of ["pubsub", "normal"]) redis("client", "kill", "type", type);
  await until(
    async () => (await post(urls[0], room, "back")) && stream.texts.includes("back"),
    200,
  );
});

test("the example serves the site and the relay over HTTPS and HTTP/2", async (t) => {
  const keys = mkdtempSync(join(tmpdir(), "keys-"));
  t.after(() => rmSync(keys, { recursive: true }));
  const certify =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=games.example.org";
  execFileSync("openssl", certify.split(" "), { cwd: keys, stdio: "pipe" });
  const [secure, plain] = await freePorts(2);
  const example = readFileSync("deploy/example.conf", "utf8")
    .replace(/^include .*$/m, "")
    .replace(/^upstream [^}]*}/m, "")
    .replace("/etc/nginx/tictactoe", resolve("deploy"))
    .replaceAll("/etc/letsencrypt/live/games.example.org", keys)
    .replace("/var/www/games", resolve("dist"))
    .replace("listen 443", `listen 127.0.0.1:${secure}`)
    .replace("listen 80", `listen 127.0.0.1:${plain}`);
  assert.doesNotMatch(example, /listen (?!127\.0\.0\.1:)/);
  const { urls } = await started(t, { nodes: 1, moreServers: example });

  const moved = await ask(`http://127.0.0.1:${plain}/`, "site/", {
    headers: { Host: "games.example.org" },
  });
  assert.equal(moved.headers.location, "https://games.example.org/site/");

  const session = connect(`https://127.0.0.1:${secure}`, {
    servername: "games.example.org",
    ca: readFileSync(join(keys, "fullchain.pem")),
  });
  session.on("error", () => {});
  t.after(() => session.destroy());
  const statusOf = async (request) => (await once(request.resume(), "response"))[0][":status"];
  assert.equal(await statusOf(session.request({ ":path": "/site/" })), 200);
  const room = newRoom();
  let heard = "";
  const stream = session.request({ ":path": `/site/${room}`, accept: "text/event-stream" });
  assert.equal(await statusOf(stream.on("data", (more) => (heard += more))), 200);
  await statusOf(session.request({ ":path": `/site/${room}`, ":method": "POST" }).end("one"));
  await post(urls[0], room, "two");
  await until(() => /data: one\n.*data: two\n/s.test(heard));
  stream.close();
});
