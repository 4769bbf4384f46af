import assert from "node:assert/strict";
import axe from "axe-core";
import { tour } from "../../support/states.js";

async function axeFindings(page) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  const { violations } = await page.evaluate(() =>
    window.axe.run({
      preload: false,
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
    }),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

export function design(check) {
  for (const tab of ["classic", "hotseat"]) {
    check(
      `${tab}: axe finds nothing, and nothing scrolls sideways, in any state`,
      {},
      async (player) => {
        const { page } = player;
        await page.evaluate(axe.source);
        // Time stands still, so that no countdown ends a state while it is examined.
        await page.evaluate(() => {
          const now = Date.now();
          Date.now = () => now;
        });
        for await (const state of tour(player, tab)) {
          for (const scheme of ["light", "dark"]) {
            await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
            assert.deepEqual(await axeFindings(page), [], `${state}, ${scheme}`);
          }
          // Upright, sideways, 200% zoom on a laptop, and back.
          for (const [width, height] of [
            [320, 568],
            [568, 320],
            [683, 384],
            [1366, 768],
          ]) {
            await player.resize({ width, height });
            const excess = await page.evaluate(
              () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
            );
            assert.ok(excess <= 0, `${state} at ${width}`);
          }
        }
      },
    );
  }
}
