// An ESLint rule that holds methods and properties to the browserslist, by MDN's data.
// eslint-plugin-compat knows no types, so it passes `context.roundRect()` and `element.ariaLabel`.
import { createRequire } from "node:module";
import { dirname } from "node:path";
import browserslist from "browserslist";
import ts from "typescript";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest version of each browser, under MDN's name for it. The list has the oldest last. */
const FLOOR = new Map(
  browserslist().map((entry) => {
    const [name, versions] = entry.split(" ");
    return [name === "ios_saf" ? "safari_ios" : name, parseFloat(versions)];
  }),
);

/** @typedef {import("@mdn/browser-compat-data").SimpleSupportStatement} Support */

/** @param {Record<string, Support | Support[]>} support */
function browsersWithout(support) {
  return [...FLOOR].filter(
    ([browser, oldest]) =>
      ![support[browser]].flat().some((entry) => {
        const since = parseFloat(String(entry.version_added).replace("≤", ""));
        return since <= oldest && !entry.flags && !entry.prefix && !entry.alternative_name;
      }),
  );
}

/** @type {Map<string, ts.Program>} */
const programs = new Map();

/**
 * The program that the nearest tsconfig.json describes.
 * @param {string} file
 */
function programOf(file) {
  const path = ts.findConfigFile(dirname(file), ts.sys.fileExists) ?? "";
  const { config } = ts.readConfigFile(path, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(path));
  const program = programs.get(path) ?? ts.createProgram(fileNames, options);
  programs.set(path, program);
  return program;
}

/**
 * The names of a type and of all that it inherits from.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  return [type.getSymbol()?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineage)];
}

/**
 * MDN's entry for a member, if the browser defines it.
 * @param {ts.Program} program
 * @param {ts.PropertyAccessExpression} access
 */
function entryOf(program, { expression, name }) {
  const checker = program.getTypeChecker();
  const source = checker.getSymbolAtLocation(name)?.declarations?.[0].getSourceFile();
  if (!source || !program.isSourceFileDefaultLibrary(source)) return undefined;
  const type = checker.getApparentType(checker.getTypeAtLocation(expression).getNonNullableType());
  return [expression.getText(), ...lineage(type)]
    .map((owner) => api[owner] ?? javascript.builtins[owner])
    .map((members) => (members?.[name.text] ?? members?.[`${name.text}_static`])?.__compat)
    .find(Boolean);
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create: (context) => ({
    Program() {
      const program = programOf(context.filename);
      const file = program.getSourceFile(context.filename);
      if (!file) throw new Error("The nearest tsconfig.json does not include this file");
      file.forEachChild(function visit(node) {
        node.forEachChild(visit);
        if (!ts.isPropertyAccessExpression(node)) return;
        const entry = entryOf(program, node);
        const lacking = entry ? browsersWithout(entry.support) : [];
        if (lacking.length === 0) return;
        context.report({
          loc: context.sourceCode.getLocFromIndex(node.name.getStart()),
          message: `${node.name.text} is not in ${lacking.map((pair) => pair.join(" ")).join(", ")}`,
        });
      });
    },
  }),
};
