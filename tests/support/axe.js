import axe from "axe-core";

export const ALL_RULES = { rules: { "target-size": { enabled: true } } };

/** What axe-core objects to in the page as it stands. */
export async function axeFindings(page, options = ALL_RULES) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((chosen) => {
    for (const animation of document.getAnimations()) animation.finish();
    return window.axe.run({ preload: false, resultTypes: ["violations"], ...chosen });
  }, options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
