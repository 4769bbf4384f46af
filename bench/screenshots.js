// Takes the README's picture: a review on a desktop, beside Hot seat and a puzzle on phones.
import { launch } from "../tests/support/browsers.js";
import { pause, Player } from "../tests/support/player.js";
import { tour } from "../tests/support/states.js";

async function capture(browser, tab, wanted, viewport, scheme, language = "en") {
  const player = await Player.join(await browser.createBrowserContext(), { viewport });
  await player.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
  await player.open();
  for await (const state of tour(player, tab)) if (state === wanted) break;
  await player.speak(language);
  await player.page.mouse.move(0, 0);
  await player.skip(1200);
  await pause(1200);
  return `<img src="data:image/png;base64,${await player.page.screenshot({ encoding: "base64" })}">`;
}

const browser = await launch({ name: "chromium" });
try {
  const desktop = await capture(
    browser,
    "classic",
    "review",
    { width: 1060, height: 690 },
    "light",
  );
  const phone = await capture(
    browser,
    "hotseat",
    "double-win",
    { width: 360, height: 690, isMobile: true },
    "dark",
  );
  const puzzle = await capture(
    browser,
    "puzzles",
    "daily",
    { width: 360, height: 690 },
    "light",
    "ja",
  );
  const page = await browser.newPage();
  await page.setViewport({ width: 1820, height: 690 });
  await page.setContent(
    `<style>body { display: flex; gap: 20px; margin: 0 } img { border-radius: 20px }</style>${desktop}${phone}${puzzle}`,
  );
  await page.screenshot({ path: "docs/screenshot.png", omitBackground: true });
} finally {
  await browser.close();
}
