// One suite for every relay: the page must not be able to tell them apart.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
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
import { RELAYS, startSanitized } from "../support/relays.js";

const folder = mkdtempSync(join(tmpdir(), "relay-"));
after(() => rmSync(folder, { recursive: true }));
const site = join(folder, "site");
const FOLDERS = ["", "games/tictactoe/"];
for (const path of FOLDERS) cpSync("dist/site", join(site, path), { recursive: true });
for (const path of ["outside.txt", "site/.hidden.txt"])
  writeFileSync(join(folder, path), "private");

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".png": "image/png",
};

const numbered = (count) => Array.from({ length: count }, (_, i) => `text ${i}`);
const distinct = (values) => [...new Set(values)].sort();
const hangUp = (sockets) => sockets.forEach((socket) => socket.resetAndDestroy());

async function postAll(url, room, texts) {
  for (const text of texts) assert.ok([201, 202].includes(await post(url, room, text)), text);
}

/** Each is given a relay's two addresses. */
const PROTOCOL = {
  async "texts reach every listener of their room, once and in order, and no other room"(a, b) {
    const [room, otherRoom] = [newRoom(), newRoom()];
    const streams = await Promise.all([listen(a, room), listen(b, room)]);
    const other = await listen(b, otherRoom);
    for (const [i, text] of numbered(20).entries()) await postAll(i % 2 ? a : b, room, [text]);
    for (const stream of streams) {
      assert.equal(stream.status, 200);
      assert.equal(stream.headers["content-type"], "text/event-stream; charset=utf-8");
      assert.equal(stream.headers["cache-control"], "no-store");
      assert.deepEqual(await stream.upTo("text 19"), numbered(20));
    }
    await postAll(a, otherRoom, ["end"]);
    assert.deepEqual(await other.upTo("end"), ["end"]);
  },

  async "a late listener gets the last eight texts, and then the new ones"(a, b) {
    const room = newRoom();
    await postAll(a, room, numbered(30));
    const stream = await listen(b, room);
    await stream.upTo("text 29");
    await postAll(a, room, ["new"]);
    const texts = await stream.upTo("new");
    // Nchan may keep a few more.
    assert.ok(texts.length >= 9 && texts.length <= 12, `${texts}`);
    assert.deepEqual(texts, [...numbered(30), "new"].slice(-texts.length));
  },

  async "a post answers 202, or 201 once someone listens"(a) {
    const room = newRoom();
    assert.equal(await post(a, room, "before"), 202);
    await listen(a, room);
    await until(async () => (await post(a, room, "during")) === 201, 100);
  },

  async "any text stays text, live and replayed"(a, b) {
    const room = newRoom();
    const live = await listen(b, room);
    const texts = [
      "two\nlines",
      "\n\nevent: x\ndata: y\n",
      " Zoë ✕ 三目並べ 🙂 ",
      "",
      ": a\0b",
      "\n".repeat(4096),
      "end",
    ];
    await postAll(a, room, texts);
    assert.deepEqual(await live.upTo("end"), texts);
    assert.deepEqual(await (await listen(b, room)).upTo("end"), texts);
  },

  async "a text is never served as the type that its sender names"(a) {
    const room = newRoom();
    await post(a, room, "<p>", { headers: { "Content-Type": "text/html" } });
    const { headers } = await listen(a, room, { headers: { Accept: "text/html" } });
    assert.match(headers["content-type"], /^text\/(plain|event-stream)/);
  },

  async "a room is the same under any folder, and with any query"(a, b) {
    const room = newRoom();
    const stream = await listen(b, `games/tictactoe/${room}?try=2`);
    await postAll(a, `x/${room}`, ["one"]);
    await postAll(a, room, ["two"]);
    assert.deepEqual(await stream.upTo("two"), ["one", "two"]);
  },

  async "a room is 8 to 32 lower-case letters and digits"(a) {
    for (const name of ["a2345678", "z".repeat(32)])
      assert.equal(await post(a, `live/${name}`, "x"), 202);
    const names = [
      "",
      "a234567",
      "z".repeat(33),
      "ABCDEFGH",
      "abcd-efgh",
      "abcdefgh/",
      "abcdefgh%0A",
    ];
    for (const path of [...names.map((name) => `live/${name}`), "alive/abcdefgh"]) {
      assert.equal(await post(a, path, "x"), 404, path);
      assert.equal((await listen(a, path)).status, 404, path);
    }
  },

  async "other methods get 405, and change nothing"(a, b) {
    const { room, stream, goesOn } = await runningGame([a, b]);
    for (const method of ["DELETE", "PUT", "OPTIONS", "HEAD"])
      assert.equal((await ask(a, room, { method })).status, 405, method);
    await goesOn();
    assert.deepEqual(stream.texts, ["move 1", "move 2"]);
  },

  async "over 4 KiB gets 413, without waiting for the text"(a, b) {
    const room = newRoom();
    const stream = await listen(b, room);
    const chunked = { headers: { "Transfer-Encoding": "chunked" } };
    assert.equal(await post(a, room, "x".repeat(4097)), 413);
    // No browser sends a text of unstated length. Nchan hangs up on one that grows too long.
    const unstated = await post(a, room, "x".repeat(4097), chunked).catch(({ code }) => code);
    assert.ok([413, "ECONNRESET"].includes(unstated));
    const socket = await dial(
      a,
      `POST /${room} HTTP/1.1\r\nHost: a\r\nContent-Length: 999999999\r\n\r\n`,
    );
    await until(() => socket.heard);
    assert.deepEqual(statusesOf(socket), [413]);
    await postAll(a, room, ["y".repeat(4096)]);
    await post(a, room, "end", chunked);
    assert.deepEqual(await stream.upTo("end"), ["y".repeat(4096), "end"]);
  },

  async "a flood in one room gets 429, until it rests"(a, b) {
    const game = await runningGame([a, b]);
    const room = newRoom();
    const statuses = [];
    const burst = () => Promise.all(numbered(50).map((text) => post(a, room, text)));
    await until(async () => statuses.push(...(await burst())) && statuses.includes(429), 0);
    assert.deepEqual(distinct(statuses), [202, 429]);
    assert.ok(statuses.filter((status) => status === 202).length >= 100);
    await game.goesOn();
    await until(async () => (await post(a, room, "later")) === 202);
  },

  async "a flood from one address gets 429, and others play on"(a, b) {
    const game = await runningGame([a, b]);
    // Too few for any one room to refuse them.
    const posts = () =>
      `POST /${newRoom()} HTTP/1.1\r\nHost: a\r\nContent-Length: 0\r\n\r\n`.repeat(90);
    const statuses = [];
    await until(async () => {
      const sockets = await Promise.all(numbered(50).map(() => dial(a, posts(), "127.0.0.2")));
      await until(() => sockets.every((socket) => statusesOf(socket).length === 90));
      statuses.push(...sockets.flatMap(statusesOf));
      hangUp(sockets);
      return statuses.includes(429);
    }, 0);
    assert.deepEqual(distinct(statuses), [202, 429]);
    assert.ok(statuses.filter((status) => status === 202).length >= 4000);
    await game.goesOn();
  },

  async "a room's 101st listener gets 503, until one leaves"(a) {
    const { room, goesOn } = await runningGame([a, a]);
    const streams = await Promise.all(numbered(99).map(() => listen(a, room)));
    assert.deepEqual(distinct(streams.map(({ status }) => status)), [200]);
    assert.equal((await listen(a, room)).status, 503);
    await goesOn();
    streams[0].close();
    await until(async () => (await listen(a, room)).status === 200);
  },

  async "an address's 4,001st listener gets 503, and it can still post"(a, b) {
    const sockets = await crowd(a, 4000, "127.0.0.3");
    assert.deepEqual(distinct(sockets.flatMap(statusesOf)), [200]);
    const from = { from: "127.0.0.3" };
    let status;
    await until(async () => (status = (await listen(a, newRoom(), from)).status) !== 429);
    assert.equal(status, 503);
    await until(async () => (await post(a, newRoom(), "x", from)) === 202);
    await runningGame([a, b]);
    hangUp(sockets);
  },

  async "what is not HTTP is refused"(a, b) {
    const long = `GET / HTTP/1.1\r\nHost: a\r\nCookie: ${"x".repeat(9000)}\r\n\r\n`;
    for (const bytes of ["hello\r\n\r\n", "GET nowhere HTTP/1.1\r\nHost: a\r\n\r\n", long]) {
      const socket = await dial(a, bytes);
      await until(() => socket.heard);
      assert.match(socket.heard, /\b(400|413) /);
    }
    await runningGame([a, b]);
  },

  async "each file of the site has its type, its caching and its gzip, under any folder"(a) {
    const files = readdirSync("dist/site", { recursive: true }).filter(extname);
    assert.ok(files.length > 10);
    for (const path of FOLDERS.flatMap((under) => files.map((file) => under + file))) {
      const contents = readFileSync(join(site, path));
      const { status, headers, body } = await ask(a, path);
      assert.equal(status, 200, path);
      assert.ok(body.equals(contents), path);
      assert.equal(headers["content-type"], TYPES[extname(path)], path);
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.equal(
        headers["cache-control"],
        path.includes("parts/") ? "max-age=31536000, immutable" : "no-cache",
      );
      assert.equal(
        (await ask(a, path, { headers: { "If-None-Match": headers.etag } })).status,
        304,
      );
      assert.equal((await ask(a, path, { headers: { "If-None-Match": '"old"' } })).status, 200);
      if (path.endsWith(".png")) continue;
      const small = await ask(a, path, { headers: { "Accept-Encoding": "gzip, br" } });
      assert.equal(small.headers.vary, "Accept-Encoding");
      assert.ok(gunzipSync(small.body).equals(contents), path);
    }
  },

  async "a folder gives its page, and gains its final slash"(a) {
    const page = readFileSync("dist/site/index.html");
    for (const path of FOLDERS) assert.ok((await ask(a, `${path}?x=1`)).body.equals(page));
    const head = await ask(a, "", { method: "HEAD" });
    assert.equal(head.headers["content-length"], String(page.length));
    const { status, headers } = await ask(a, "games/tictactoe");
    assert.equal(status, 301);
    assert.equal(new URL(headers.location, `${a}games/tictactoe`).href, `${a}games/tictactoe/`);
    assert.equal(await post(a, "index.html", "x"), 405);
  },

  async "no path leads out of the site, to a hidden file or to a listing"(a) {
    const ways = ["../", "parts/../../", "%2e%2e/", "..%2f", "..\\", "/../", `${folder}/`];
    const others = [
      ".hidden.txt",
      "%2ehidden.txt",
      "index.html%00.txt",
      "parts/",
      "x".repeat(3000),
    ];
    for (const path of [...ways.map((way) => `${way}outside.txt`), ...others])
      assert.ok([400, 403, 404].includes((await ask(a, path)).status), path);
  },
};

for (const { name, start } of [
  ...RELAYS,
  { name: "tictactoe-server under ASan", start: startSanitized },
]) {
  describe(name, { concurrency: true }, () => {
    // This mostly waits, so it has a relay to itself, beside the rest.
    test("slow and silent clients are cut off, and an idle stream is kept alive", async (t) => {
      const { urls, stop } = await start({ site });
      t.after(() => stop());
      const game = await runningGame(urls);
      const head = `POST /${game.room} HTTP/1.1\r\nHost: a\r\n`;
      const starts = [
        "",
        "GET /li",
        `${head}Content-Length: 9\r\n\r\nhalf`,
        "HEAD / HTTP/1.1\r\nHost: a\r\n\r\n",
      ];
      const silent = await Promise.all(numbered(400).map((_, i) => dial(urls[0], starts[i % 4])));
      const slow = await dial(urls[0], `${head}Cookie: `);
      await game.goesOn();
      const { comments } = game.stream;
      await until(() => {
        slow.write("x");
        return [slow, ...silent].every(({ closed }) => closed);
      }, 500);
      await until(() => game.stream.comments > comments);
      await game.goesOn();
      assert.deepEqual(game.stream.texts, ["move 1", "move 2", "move 3"]);
      assert.deepEqual(game.stream.others, []);
    });

    test("the protocol", { concurrency: 1 }, async (t) => {
      const relay = await start({ site });
      t.after(() => relay.stop());
      for (const [title, check] of Object.entries(PROTOCOL))
        await t.test(title, () => check(...relay.urls));

      await t.test("it logs no room and no text, even when it refuses one", async () => {
        const { room } = await runningGame(relay.urls);
        await post(relay.urls[0], room, "move ".repeat(1000));
        await relay.kill();
        assert.doesNotMatch(relay.output(), /live\/[0-9a-f]{16}\b|move 1|text 1/);
        await relay.restart();
      });

      await t.test("a killed relay ends its streams, and comes back empty", async () => {
        const { room, stream } = await runningGame(relay.urls);
        await relay.kill();
        await until(() => stream.response.closed);
        await assert.rejects(post(relay.urls[0], room, "lost"), { code: "ECONNREFUSED" });
        await relay.restart();
        await postAll(relay.urls[0], room, ["again"]);
        assert.deepEqual(await (await listen(relay.urls[1], room)).upTo("again"), ["again"]);
      });
    });
  });
}
