import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const PAGE_FILE = resolve("dist/tictactoe.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

function locate(setting, names) {
  const folders = process.env.PATH.split(delimiter);
  const found =
    process.env[setting] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`None of ${names.join(", ")} is on the PATH. Set ${setting}.`);
  return found;
}

export function launch({ name, wasm = true }) {
  if (name === "firefox") {
    return puppeteer.launch({
      browser: "firefox",
      executablePath: locate("FIREFOX", ["firefox-esr", "firefox"]),
      // 6 is a mouse: headless browsers otherwise report no pointer that can hover.
      extraPrefsFirefox: {
        "javascript.options.wasm": wasm,
        "ui.primaryPointerCapabilities": 6,
        "ui.allPointerCapabilities": 6,
      },
    });
  }
  return puppeteer.launch({
    executablePath: locate("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      // Each new window would start processes of its own for these.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
      "--blink-settings=primaryHoverType=2,availableHoverTypes=2",
      ...(wasm ? [] : ["--js-flags=--jitless"]),
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}
