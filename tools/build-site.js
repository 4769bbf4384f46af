// Makes the one-file page into a site that can be installed, and that opens offline.
// Usage: build-site.js PAGE FOLDER
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";

const POLICY = /(<meta\s+http-equiv="Content-Security-Policy"\s+content=")([^"]*)/;

/**
 * The policy with one more source for each of these directives.
 * @param {string} policy
 * @param {Record<string, string>} additions
 */
function widen(policy, additions) {
  const directives = new Map(
    policy
      .split(";")
      .filter((directive) => directive.trim())
      .map((directive) => directive.trim().split(/\s+/))
      .map(([name, ...sources]) => [name, sources]),
  );
  for (const [name, source] of Object.entries(additions)) {
    const sources = directives.get(name) ?? directives.get("default-src") ?? [];
    directives.set(name, [...sources.filter((other) => other !== "'none'"), source]);
  }
  return [...directives].map((directive) => directive.flat().join(" ")).join("; ");
}

/** @param {string} page */
function hosted(page) {
  const script = transformSync(readFileSync("site/register.js", "utf8"), {
    format: "iife",
    minify: true,
  }).code.trim();
  const additions = {
    "script-src": `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "worker-src": "'self'",
    "manifest-src": "'self'",
    "img-src": "'self'",
  };
  const head = [
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icons/apple.png">',
    `<script>${script}</script>`,
  ].join("");
  return page
    .replace(POLICY, (_, start, policy) => start + widen(policy, additions))
    .replace("</head>", (end) => head + end);
}

/** @param {string} problem */
function fail(problem) {
  console.error(`build-site.js: ${problem}`);
  process.exit(1);
}

const [source, folder] = process.argv.slice(2);
if (!folder) fail("usage: build-site.js PAGE FOLDER");
const page = readFileSync(source, "utf8");
if (!POLICY.test(page)) fail(`${source} has no Content-Security-Policy <meta>`);
if (!page.includes("</head>")) fail(`${source} has no </head>`);

const copied = ["manifest.json", ...readdirSync("site/icons").map((name) => `icons/${name}`)];
for (const name of copied) cpSync(join("site", name), join(folder, name));
writeFileSync(join(folder, "index.html"), hosted(page));
writeFileSync(
  join(folder, "service-worker.js"),
  readFileSync("site/service-worker.js", "utf8").replace(
    "{{files}}",
    ["index.html", ...copied].join(" "),
  ),
);
console.log(`Built ${folder}/`);
