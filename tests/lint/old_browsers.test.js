// The linters must refuse what the oldest supported browsers lack, and pass what they have.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

/** Each line is marked with whether a linter should refuse it. */
const mark = (refused, passed) => [
  ...refused.map((line) => [line, true]),
  ...passed.map((line) => [line, false]),
];

const textOf = (lines) => lines.map(([line]) => line).join("\n");

const verdicts = (lines, problems) =>
  lines.map(([text], index) => [text, problems.some(({ line }) => line === index + 1)]);

test("Stylelint holds styles to the browserslist", async () => {
  const lines = mark(
    [
      "a { width: calc(1cqw + 1px) }",
      "a { color: color-mix(in srgb, red, blue) }",
      "a:has(b) { top: 0 }",
      'a::before { content: attr(title) / "" }',
      "a { text-decoration: underline red }",
      "a { translate: 1px }",
      "a { height: 100dvh }",
      "a { & b { top: 0 } }",
    ],
    [
      'a::before { content: "1/2" }',
      "a:focus-visible { text-decoration: underline; aspect-ratio: 1 }",
      "a { height: 100dvh } /* stylelint-disable-line -- It has a fallback. */",
    ],
  );
  const { results } = await stylelint.lint({ code: textOf(lines), codeFilename: "web/a.css" });
  assert.deepEqual(verdicts(lines, results[0].warnings), lines);
});

test("ESLint holds scripts to the browserslist", async (t) => {
  const lines = mark(
    [
      "requestIdleCallback(() => {});",
      "if (document.hidden) new OffscreenCanvas(1, 1);",
      'document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1);',
      'document.body.ariaLabel = "";',
      "AbortSignal.timeout(1);",
      '/(?<=a)b/.test("");',
    ],
    [
      'document.createElement("dialog").showModal();',
      "structuredClone([{ inert: 1 }].at(0)?.inert);",
      "navigator.vibrate?.(1); // eslint-disable-line -- It is guarded.",
    ],
  );
  const cwd = mkdtempSync(join(tmpdir(), "ttt-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const name of ["package.json", "web/tsconfig.json"]) cpSync(name, join(cwd, name));
  writeFileSync(join(cwd, "web/a.js"), textOf(lines));
  const eslint = new ESLint({ cwd, overrideConfigFile: resolve("eslint.config.js") });
  const [{ messages }] = await eslint.lintFiles("web/a.js");
  assert.deepEqual(verdicts(lines, messages), lines);
});
