// A client of the relay and the site, which sends a path just as it is given.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const newRoom = () => `live/${randomBytes(8).toString("hex")}`;

/** Waits until the condition holds. The limit is only there to end a failing test. */
export async function until(condition, pause = 20) {
  const deadline = Date.now() + 90_000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `Never came true: ${condition}`);
    await sleep(pause);
  }
}

/** `from` is the client's own address. */
async function send(url, path, { body, from, ...options } = {}) {
  const { hostname, port, pathname } = new URL(url);
  const sent = request({
    hostname,
    port,
    path: pathname + path,
    localAddress: from,
    agent: false,
    ...options,
  });
  const [response] = await once(sent.end(body), "response");
  sent.on("error", () => {});
  return response;
}

export async function ask(url, path, options) {
  const response = await send(url, path, options);
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body };
}

export const post = async (url, room, body, options) =>
  (
    await ask(url, room, {
      method: "POST",
      headers: { "Content-Type": "text/plain" },
      body,
      ...options,
    })
  ).status;

/** Reads a stream by the rules of EventSource. `texts` has its messages, and `others` its other events. */
export async function listen(url, room, options) {
  const response = await send(url, room, { headers: { Accept: "text/event-stream" }, ...options });
  const stream = {
    status: response.statusCode,
    headers: response.headers,
    texts: [],
    others: [],
    comments: 0,
    response,
    close: () => response.destroy(),
    /** All its texts, once the given one has come. */
    upTo: (last) => until(() => stream.texts.includes(last)).then(() => stream.texts),
  };
  let rest = "";
  let event = { data: [] };
  response.on("error", () => {});
  response.setEncoding("utf8").on("data", (more) => {
    const lines = (rest + more).split(/\r\n|\r(?!$)|\n/);
    rest = lines.pop();
    for (const line of lines) {
      const [, field, value] = line.match(/^([^:]*):? ?(.*)$/s);
      if (field === "data") event.data.push(value);
      else if (field === "event") event.type = value;
      else if (line.startsWith(":")) stream.comments++;
      else if (line === "") {
        if (event.data.length > 0)
          stream[event.type ? "others" : "texts"].push(event.data.join("\n"));
        event = { data: [] };
      }
    }
  });
  return stream;
}

/** A bare connection that has sent these bytes. `heard` is all that has come back. */
export async function dial(url, bytes = "", from = undefined) {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port, localAddress: from });
  await once(socket, "connect");
  socket.heard = "";
  socket.on("error", () => {}).on("data", (more) => (socket.heard += more));
  socket.write(bytes);
  return socket;
}

export const statusesOf = (socket) =>
  Array.from(socket.heard.matchAll(/HTTP\/1\.[01] (\d{3}) /g), ([, status]) => Number(status));

/** Opens streams, each in a room of its own, and gives their sockets once all are answered. */
export async function crowd(url, count, from) {
  const sockets = [];
  while (sockets.length < count) {
    const batch = await Promise.all(
      Array.from({ length: Math.min(200, count - sockets.length) }, () =>
        dial(
          url,
          `GET /${newRoom()} HTTP/1.1\r\nHost: a\r\nAccept: text/event-stream\r\n\r\n`,
          from,
        ),
      ),
    );
    await until(() => batch.every((socket) => socket.heard), 2);
    sockets.push(...batch);
  }
  return sockets;
}

/** A game that is under way. `goesOn` fails unless a move still reaches the other player. */
export async function runningGame([a, b], options) {
  const room = newRoom();
  const stream = await listen(b, room, options);
  let moves = 0;
  async function goesOn() {
    const move = `move ${++moves}`;
    assert.ok([201, 202].includes(await post(a, room, move, options)));
    await stream.upTo(move);
  }
  await goesOn();
  return { room, stream, goesOn };
}
