// Plays through a WebDriver, knowing only what assistive technology is told about the page.
import { pathToFileURL } from "node:url";

export class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  async open(file, fragment = "") {
    // A change of the fragment alone would not load the page afresh.
    await this.driver.goto("about:blank");
    await this.driver.goto(pathToFileURL(file).href + fragment);
    await this.driver.until(() => document.body.matches(".ready"));
  }

  async reload() {
    await this.driver.reload();
    await this.driver.until(() => document.body.matches(".ready"));
  }

  /** Waits for a visible element of this kind whose name matches the pattern. */
  find(selector, pattern) {
    return this.driver.until(
      (kind, source) =>
        [...document.querySelectorAll(kind)].find(
          (element) =>
            element.getClientRects().length > 0 &&
            new RegExp(source).test(
              (element.getAttribute("aria-label") ?? element.textContent)
                .replace(/\s+/g, " ")
                .trim(),
            ),
        ),
      selector,
      pattern,
    );
  }

  async press(name) {
    await this.driver.click(await this.find("button, label", `^${name}$`));
  }

  async choose(name, value) {
    const select = await this.find("select", `^${name}$`);
    await this.driver.click(
      await this.driver.evaluate(
        (list, wanted) => [...list.options].find((option) => option.value === wanted),
        select,
        value,
      ),
    );
  }

  async play(moves) {
    for (const square of moves.split(" ")) {
      await this.driver.click(await this.find("td button", `^${square}, empty`));
      await this.find("td button", `^${square}, [XO]`);
    }
  }

  untilStatus(pattern) {
    return this.find("[role=status]", pattern);
  }

  /** The visible marks in reading order, such as "XO..X....". */
  marks() {
    return this.driver.evaluate(() =>
      [...document.querySelectorAll("td button")]
        .filter((square) => square.getClientRects().length > 0)
        .map((square) => square.getAttribute("aria-label").match(/^\w+, ([XO])/)?.[1] ?? ".")
        .join(""),
    );
  }
}
