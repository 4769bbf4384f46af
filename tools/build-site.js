// Builds dist/site/, which can be installed and opens offline. It takes the core from build-page.js.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { assemble, hashOf, rawElement } from "./assemble.js";

const FOLDER = "dist/site";

/**
 * A part is a file named by its contents, so a page never gets one of another version.
 * site/service-worker.js reads the last two attributes too.
 * @param {string} name
 * @param {Buffer} contents
 */
function carry(name, contents) {
  const digest = createHash("sha256").update(contents).digest("hex").slice(0, 12);
  const file = `parts/${name.replace(".", `.${digest}.`)}`;
  writeFileSync(`${FOLDER}/${file}`, contents);
  const source = `data-file="${file}" data-integrity="${hashOf(contents)}"`;
  return rawElement("script", "", `type="text/plain" data-part="${name}" ${source}`);
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(`${FOLDER}/parts`, { recursive: true });
const page = assemble({
  carry,
  whereParts: "are files of their own, named at the end",
  moreScripts: ["site/register.js"],
  links: [
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icons/apple.png">',
  ],
  fromOwnOrigin: ["connect-src", "worker-src", "child-src", "manifest-src", "img-src"],
});
writeFileSync(`${FOLDER}/index.html`, page);

const copied = ["manifest.json", ...readdirSync("site/icons").map((name) => `icons/${name}`)];
for (const name of copied) cpSync(`site/${name}`, `${FOLDER}/${name}`);
writeFileSync(
  `${FOLDER}/service-worker.js`,
  readFileSync("site/service-worker.js", "utf8").replace("{{files}}", copied.join(" ")),
);
console.log(`Built ${FOLDER}/`);
