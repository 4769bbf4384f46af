// --lan is tried only on a network of the test's own: see own-network.js.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

const UNSHARE = ["--map-root-user", "--net"];
const skip =
  spawnSync("unshare", [...UNSHARE, "true"]).status !== 0 && "no network namespaces here";

test("--lan, its QR code, and a device that vanishes", { skip }, () => {
  const { status, stdout, stderr } = spawnSync(
    "unshare",
    [...UNSHARE, process.execPath, "tests/server/own-network.js"],
    { encoding: "utf8" },
  );
  assert.equal(status, 0, stdout + stderr);
});
