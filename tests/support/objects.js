// Which compiled object uses which, going by their symbols.
import { execFileSync } from "node:child_process";

function symbolsOf(object) {
  const lines = execFileSync("nm", ["-gP", object], { encoding: "utf8" }).split("\n");
  const symbols = lines.filter(Boolean).map((line) => line.split(" "));
  return {
    needed: symbols.filter(([, type]) => type === "U").map(([name]) => name),
    defined: symbols.filter(([, type]) => type !== "U").map(([name]) => name),
  };
}

/** From a map of sources to their objects, a `{ from, to, symbol }` for each use of another's. */
export function usesAmong(objects) {
  const files = [...objects].map(([source, object]) => ({ source, ...symbolsOf(object) }));
  const homes = new Map(files.flatMap(({ source, defined }) => defined.map((s) => [s, source])));
  return files.flatMap(({ source, needed }) =>
    needed
      .filter((symbol) => homes.has(symbol))
      .map((symbol) => ({ from: source, to: homes.get(symbol), symbol })),
  );
}

export const describeUse = ({ from, to, symbol }) => `${from} uses ${symbol} of ${to}`;

/** Describes a circle for each use that closes one in a depth-first walk. */
export function circlesIn(uses) {
  const circles = [];
  const seen = new Set();
  function visit(file, path) {
    const start = path.findIndex(({ from }) => from === file);
    if (start >= 0) circles.push(path.slice(start).map(describeUse).join("; "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const use of uses.filter(({ from }) => from === file)) visit(use.to, [...path, use]);
  }
  for (const { from } of uses) visit(from, []);
  return circles;
}
