// Draws site/icons/ from web/icon.svg. It lies among the tests because it needs their browser.
import { readFileSync } from "node:fs";
import { launch } from "../support/browsers.js";

const svg = readFileSync("web/icon.svg", "utf8");
const paper = svg.match(/<rect[^>]* fill="([^"]+)"/)[1];

// iOS and Android cut their own shapes from a full square. Android keeps only a circle of 80%.
const ICONS = [
  { name: "192", size: 192, share: 1, background: "none" },
  { name: "512", size: 512, share: 1, background: "none" },
  { name: "apple", size: 180, share: 0.85, background: paper },
  { name: "maskable", size: 512, share: 0.7, background: paper },
];

const browser = await launch({ name: "chromium" });
const page = await browser.newPage();
for (const { name, size, share, background } of ICONS) {
  await page.setViewport({ width: size, height: size });
  await page.setContent(
    `<body style="margin: 0; background: ${background}">
     <div style="display: flex; height: 100vh; transform: scale(${share})">${svg}</div>`,
  );
  await page.screenshot({ path: `site/icons/${name}.png`, omitBackground: true });
}
await browser.close();
