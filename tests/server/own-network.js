// Run by lan.test.js in a new network namespace, where it lays a cable that leads nowhere else.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { ask, post, runningGame, until } from "../support/relay-client.js";
import { SANITIZED, startServer } from "../support/relays.js";

assert.deepEqual(Object.keys(networkInterfaces()), [], "This must not run on a real network");

const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
const ip = (command) => execFileSync("ip", command.split(" "), { env });
const startOnLan = () => startServer({ command: [SANITIZED, "--lan"] });

/** What a scanner reads from the blocks, drawn white on black. */
function scan(output) {
  const rows = output
    .match(/^█[█▀▄ ]+$/gm)
    .flatMap((line) =>
      ["█▀", "█▄"].map((lit) =>
        Array.from(line, (block) => (lit.includes(block) ? "0 " : "1 ").repeat(4)).join(""),
      ),
    )
    .flatMap((row) => Array(4).fill(row));
  const folder = mkdtempSync(join(tmpdir(), "qr-"));
  writeFileSync(
    join(folder, "qr.pbm"),
    `P1\n${rows[0].length / 2} ${rows.length}\n${rows.join("\n")}\n`,
  );
  const text = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "qr.pbm"], {
    cwd: folder,
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  return text.trim();
}

ip("link set lo up");
const alone = await startOnLan();
await alone.stop();
assert.match(alone.output(), /on no network/);

ip("link add wire type veth peer name end");
ip("address add 192.0.2.1/24 dev wire");
for (const name of ["wire", "end"]) ip(`link set ${name} up`);
await until(() => networkInterfaces().wire);
const fromOutside = ({ urls }) => urls[0].replace("127.0.0.1", "192.0.2.1");

const closed = await startServer();
await assert.rejects(ask(fromOutside(closed), ""), { code: "ECONNREFUSED" });
await closed.stop();

const open = await startOnLan();
const url = fromOutside(open);
await until(() => open.output().includes("Ctrl-C"));
assert.ok(open.output().includes(`On this and other devices (wire): ${url}\n`), open.output());
assert.doesNotMatch(open.output(), /127\.0\.0\.1/);
assert.equal(scan(open.output()), url);
assert.equal((await ask(url, "")).status, 200);

// A phone that leaves the network says no goodbye.
ip("address add 198.51.100.9/32 dev end");
const { room, stream } = await runningGame([url, url], { from: "198.51.100.9" });
ip("address delete 198.51.100.9/32 dev end");
assert.equal(await post(url, room, "still there?"), 201);
await until(async () => (await post(url, room, "still there?")) === 202, 500);
stream.close();
await open.stop();
