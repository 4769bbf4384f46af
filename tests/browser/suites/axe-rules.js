import assert from "node:assert/strict";
import { ALL_RULES, axeFindings } from "../../support/axe.js";
import { tour } from "../../support/states.js";

// The dark scheme changes nothing but colours.
const SCHEMES = {
  dark: { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } },
  light: ALL_RULES,
};

export function axeRules(check) {
  for (const tab of ["classic", "hotseat", "puzzles"]) {
    check(`${tab}: axe finds nothing in any state, light or dark`, {}, async (player) => {
      const { page } = player;
      const found = [];
      for await (const state of tour(player, tab)) {
        for (const [scheme, options] of Object.entries(SCHEMES)) {
          await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
          found.push(
            ...(await axeFindings(page, options)).map((what) => `${state}, ${scheme}: ${what}`),
          );
        }
      }
      assert.deepEqual(found, []);
    });
  }
}
