// A small client of the W3C WebDriver protocol, for the browsers that Puppeteer cannot drive.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 30000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebDriver {
  #address;
  #process;
  #home;

  /** Runs the driver that `command(port)` gives, in a home of its own, and opens a browser. */
  static async start(command, capabilities, env = {}) {
    const driver = new WebDriver();
    try {
      await driver.#serve(command, env);
      const { sessionId } = await driver.send("/session", {
        capabilities: { alwaysMatch: capabilities },
      });
      driver.#address += `/session/${sessionId}`;
      return driver;
    } catch (error) {
      await driver.close();
      throw error;
    }
  }

  async #serve(command, env) {
    const port = await freePort();
    const [program, ...options] = command(port);
    this.#address = `http://127.0.0.1:${port}`;
    this.#home = mkdtempSync(join(tmpdir(), "ttt-"));
    // Detached, it leads a process group, so that the display and the browser end with it.
    this.#process = spawn(program, options, {
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
      env: { PATH: process.env.PATH, HOME: this.#home, TMPDIR: this.#home, ...env },
    });
    let log = "";
    this.#process.stderr.on("data", (text) => (log += text));
    await once(this.#process, "spawn");
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await this.send("/status").catch(() => false))) {
      assert.ok(this.#process.exitCode === null && Date.now() < deadline, `No driver: ${log}`);
      await pause(50);
    }
  }

  async close() {
    if (this.#process?.pid && this.#process.exitCode === null) {
      const ended = once(this.#process, "exit");
      process.kill(-this.#process.pid);
      await ended;
      this.#process.stderr.destroy();
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  async send(path, body) {
    const response = await fetch(this.#address + path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  goto(url) {
    return this.send("/url", { url });
  }

  reload() {
    return this.send("/refresh", {});
  }

  evaluate(action, ...args) {
    return this.send("/execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  /** Returns the first truthy value of the condition in the page. */
  async until(condition, ...args) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(25)) {
      const value = await this.evaluate(condition, ...args);
      if (value) return value;
    }
    const text = await this.evaluate(() => document.body.innerText);
    assert.fail(`Never true: ${condition} ${args}. The page reads: ${text}`);
  }

  /** Clicks an element that `evaluate` or `until` returned. */
  click(element) {
    return this.send(`/element/${Object.values(element)[0]}/click`, {});
  }

  /** Sets the size of the page's own area, as far as the browser's window can shrink. */
  async resize(width, height) {
    const outer = await this.send("/window/rect");
    const inner = await this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    await this.send("/window/rect", {
      width: width + outer.width - inner.width,
      height: height + outer.height - inner.height,
    });
  }

  /** Saves what is in view as a PNG file. */
  async screenshot(path) {
    writeFileSync(path, await this.send("/screenshot"), "base64");
  }
}

/** Test options that skip where there is no driver. */
export const NEEDS_WEBKIT = { skip: process.platform !== "linux" && "WebKitGTK needs Linux" };

/** WebKitGTK's MiniBrowser, on a display of its own. */
export function launchWebKit({ wasm = true } = {}) {
  const display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2000x1400x24"];
  return WebDriver.start(
    (port) => [...display, "WebKitWebDriver", `--port=${port}`],
    {},
    // With a session bus it would start desktop services, which outlive it.
    {
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      ...(wasm ? {} : { JSC_useWasm: "0", JSC_useJIT: "0" }),
    },
  );
}
