import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const PAGE_FILE = resolve("dist/tictactoe.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

function onPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function locate(setting, names) {
  const found = process.env[setting] ?? onPath(names);
  if (!found) throw new Error(`None of ${names.join(", ")} is on the PATH. Set ${setting}.`);
  return found;
}

/**
 * With `bare`, Chromium's shell serves if it is installed: it has no toolbars, and so is quicker.
 * `profile` is a folder that outlasts the browser.
 */
export function launch({ name, wasm = true, bare = false, profile }) {
  const shell = bare && onPath(["chromium-headless-shell"]);
  if (name === "firefox") {
    return puppeteer.launch({
      browser: "firefox",
      executablePath: locate("FIREFOX", ["firefox-esr", "firefox"]),
      userDataDir: profile,
      extraPrefsFirefox: {
        "javascript.options.wasm": wasm,
        // Firefox's own default, which Puppeteer turns off.
        "security.fileuri.strict_origin_policy": true,
        // 6 is a mouse: headless browsers otherwise report no pointer that can hover.
        "ui.primaryPointerCapabilities": 6,
        "ui.allPointerCapabilities": 6,
      },
    });
  }
  return puppeteer.launch({
    headless: shell ? "shell" : true,
    executablePath: shell || locate("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    userDataDir: profile,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      "--blink-settings=primaryHoverType=2,availableHoverTypes=2",
      ...(wasm ? [] : ["--js-flags=--jitless"]),
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}
