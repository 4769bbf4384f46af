import assert from "node:assert/strict";
import axe from "axe-core";
import { tour } from "../../support/states.js";

async function findings(page, options) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  });
  const { violations } = await page.evaluate(
    (chosen) => window.axe.run({ preload: false, resultTypes: ["violations"], ...chosen }),
    options,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

// The dark scheme changes nothing but colours.
const SCHEMES = {
  dark: { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } },
  light: { rules: { "target-size": { enabled: true } } },
};

export function axeRules(check) {
  for (const tab of ["classic", "hotseat", "puzzles"]) {
    check(`${tab}: axe finds nothing in any state, light or dark`, {}, async (player) => {
      const { page } = player;
      await page.evaluate(axe.source);
      const found = [];
      for await (const state of tour(player, tab)) {
        for (const [scheme, options] of Object.entries(SCHEMES)) {
          await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
          found.push(
            ...(await findings(page, options)).map((what) => `${state}, ${scheme}: ${what}`),
          );
        }
      }
      assert.deepEqual(found, []);
    });
  }
}
