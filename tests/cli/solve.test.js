import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { COMMAND, tictactoe } from "../support/command.js";

function solved(args) {
  const { nodes, ...rest } = JSON.parse(tictactoe(`solve --json ${args}`).stdout);
  assert.ok(Number.isInteger(nodes));
  return rest;
}

test("solve prints the result and a move", () => {
  assert.equal(tictactoe("solve x../.../...").stdout, "draw with best play: O plays b2\n");
  assert.deepEqual(solved("xx./oo./..."), {
    position: "xx./oo./...",
    turn: "x",
    result: "x",
    move: "c1",
  });
  assert.equal(solved("--first o xx./oo./...").move, "c2");
  assert.equal(solved("--size 4x4 --line=3").result, "x");
  assert.equal(solved("--size 4X4 --line 3 --misere").result, "o");
  assert.equal(solved("--x/-o-/---").position, "..x/.o./...");
});

test("--moves counts plies, with null for a draw and 0 once won", () => {
  const { plies, moves } = solved("--moves xx./oo./...");
  assert.equal(plies, 1);
  assert.deepEqual(moves.slice(0, 3), [
    { square: "c1", result: "x", plies: 1 },
    { square: "c2", result: "draw", plies: null },
    { square: "a3", result: "o", plies: 2 },
  ]);
  assert.deepEqual(solved("--moves xxx/oo./..."), {
    position: "xxx/oo./...",
    turn: "o",
    result: "x",
    move: null,
    plies: 0,
    moves: [],
  });
});

test("--why gives a game that ends as the result says, in as many plies", () => {
  for (const game of [
    "3x3-3-x",
    "3x3-3-x-a1-b1",
    "3x3-3-x-a1-b1-b2",
    "4x3-3-o",
    "4x4-3-misere-x",
  ]) {
    const { result, move, plies, continuation } = solved(`--why --moves ttt1-${game}`);
    assert.equal(continuation[0], move);
    assert.equal(continuation.length, plies ?? 9);
    const end = solved(["ttt1", game, ...continuation].join("-"));
    assert.deepEqual([end.result, end.move], [result, null]);
    const alone = solved(`--why ttt1-${game}`);
    assert.deepEqual([alone.move, alone.continuation.length], [alone.continuation[0], plies ?? 9]);
  }
  assert.deepEqual(solved("--why xxx/oo./...").continuation, []);
  assert.equal(solved("--why --time 0 --size 15x15").continuation, null);
});

test("--why reads plainly, on one line in a batch", () => {
  const lines = ["draw with best play: O plays b3", "continuation: O b3, X c3"];
  assert.deepEqual(tictactoe("solve --why oxo/oxx/x..").lines, [
    ...lines,
    "  1: O must block at b3.",
    "  2: X has only c3.",
  ]);
  assert.deepEqual(tictactoe("solve --why -", "oxo/oxx/x..").lines, [lines.join("; ")]);
});

test("out of time, the result is unknown", () => {
  const { result, move, plies, moves } = solved("--moves --time 20 --size 15x15");
  assert.deepEqual([result, move, plies], ["unknown", null, null]);
  assert.deepEqual(moves[224], { square: "o15", result: "unknown", plies: null });
});

test("a batch answers every good line, and numbers the bad ones", () => {
  const input = `\ufeffX../.../...\r\n,,,\r\nxx\n${"x".repeat(1e6)}\nx\0./.../...\rx,b,b,b,b,b,b,b,b`;
  const { status, lines, stderr } = tictactoe("solve --moves -", input);
  assert.equal(status, 1);
  assert.equal(lines.length, 2);
  assert.equal(lines[0], lines[1]);
  assert.match(
    stderr,
    /line 3: .*9 squares.*\n.*line 4: longer than 4096 bytes\n.*line 5: a control character/,
  );
});

const sample = (name) => readFileSync(`tests/samples/${name}`, "utf8");
const positionsIn = ({ lines }) => lines.map((line) => JSON.parse(line).position);

test("solve and move take whatever people paste", () => {
  for (const input of [
    "https://example.org/#classic/ttt1-3x3-3-x-a1-b1-b2?utm_source=mail",
    "a1 b1 b2",
    "xo.\n.x.\n...",
    "-----------\n" + sample("grid.txt"),
  ]) {
    assert.deepEqual(positionsIn(tictactoe(["solve", "--json", input])), ["xo./.x./..."], input);
    assert.equal(tictactoe(["move", "--level", "hard", input]).stdout, "c3\n");
  }
  assert.equal(solved("--size 4x3 --first o d1").position, "...o/..../....");
  assert.match(tictactoe("move --level hard h8a1h9a2h10a3h11a4").stdout, /^h(7|12)\n$/);
});

test("a batch takes inputs of several lines between those of one", () => {
  const input = [
    sample("sheet.csv"),
    sample("grid.txt"),
    "x........\nx...\n.o..\n....\n\n..x\n...\n...\n\n",
    "xo.|.x|...\n---|---|---\n",
    "x| | \n---|---|---\n | | \n---|---|---\n | |o\n\n",
    "x,,\n,,\n,o,\n",
    sample("game.psq"),
    "b2\n",
  ].join("");
  const result = tictactoe("solve --json --time 0 -", input);
  const positions = positionsIn(result);
  const rows = positions.splice(-2, 1)[0].split("/");
  assert.deepEqual(rows.slice(6, 9), ["........o......", ".......x.x.....", "........o......"]);
  assert.deepEqual(positions, [
    "xo./.x./...",
    "x../.o./...",
    "..x/.../...",
    "xo./.x./...",
    "x../.../...",
    "x.../.o../....",
    "..x/.../...",
    ".../.../...",
    "x../.../..o",
    "x../.../.o.",
    ".../.x./...",
  ]);
  assert.equal(result.stderr, "tictactoe: line 19: row 2 has 2 squares, but row 1 has 3\n");
});

test("a spreadsheet's wrapping is passed over, and never one of its rows", () => {
  const read = (input) => tictactoe("solve --json -", input);
  const wrapped = read("```csv\nsep=,\n" + sample("sheet.csv") + "```\n");
  assert.deepEqual([wrapped.status, wrapped.lines.length], [0, 3]);
  const titled = read("My games\n" + sample("sheet.csv"));
  assert.deepEqual([titled.stderr, titled.lines], ["", wrapped.lines]);
  assert.match(read("My games\nx........\n").stderr, /^tictactoe: line 1: .*\n$/);
  assert.deepEqual(positionsIn(read(",,,,,,,,,draw\nx,,,,,,,,,draw\n")), [
    ".../.../...",
    "x../.../...",
  ]);
  assert.match(read("q,,,,,,,,\nx,,,,,,,,\n").stderr, /line 1: 'q' is not a square/);
});

const recordsOf = (input) => {
  const { lines, stderr } = tictactoe("review --json --time 1 -", input);
  return [lines.filter(Boolean).map((line) => JSON.parse(line).record), stderr];
};

test("each file is one game, alone or among others", () => {
  const ultimate = "tictactoe: The rules were assumed: the ultimate game.\n";
  const files = [
    ["title-row.csv", "ttt2-3x3-3-o-xo2x4", ""],
    ["wrapped-moves.txt", "ttt1-3x3-3-x-b2-a1-c1-a2-a3", ""],
    ["result-token.txt", "ttt1-15x15-5-x-h8-a1-h9-a2-h10-a3-h11-a4-h12", ""],
    ["columns-by-name.csv", "ttt2-3x3-3-x-xo1xo4", ""],
    ["ultimate.upgn", "ttt1-9x9-3-ultimate-x-e5-e4-d1-b2", ultimate],
    ["ultimate-bare.txt", "ttt1-9x9-3-ultimate-x-e3-e7-e2-e4-e1", ultimate],
    ["five.sgf", "ttt1-15x15-5-x-h8-i7-g7", ""],
    ["label-first.csv", "ttt2-3x3-3-o-xo2x4", ""],
  ];
  for (const [name, record, remark] of files)
    assert.deepEqual(recordsOf(sample(name)), [[record], remark], name);
  assert.deepEqual(recordsOf(files.map(([name]) => sample(name)).join("")), [
    files.map(([, record]) => record),
    ultimate + ultimate,
  ]);
  assert.deepEqual(recordsOf("Ann v Joe\n1. b2 a1\n2. c1\n1. a1\nc3 b2\n(;GM[4]\n\n;W[hh])"), [
    ["ttt1-3x3-3-x-b2-a1-c1", "ttt1-3x3-3-x-a1", "ttt1-3x3-3-x-c3-b2", "ttt1-15x15-5-o-h8"],
    "",
  ]);
  assert.deepEqual(recordsOf("Piskvorky 15x15, 11:11, 1\n8,8,0\n"), [["ttt1-15x15-5-o-h8"], ""]);
});

test("a header orders every row, even if its names are legal moves, or is said not to", () => {
  const rows = "\n,,,x,,,,,\n,,,,,,,,x\n";
  assert.deepEqual(recordsOf("a1,b1,c1,c2,c3,b3,a3,a2,b2" + rows), [
    ["ttt2-3x3-3-o-5x3", "ttt2-3x3-3-o-4x4"],
    "",
  ]);
  const [records, remark] = recordsOf("p,q,r,s,t,u,v,w,y" + rows);
  assert.deepEqual(records, ["ttt2-3x3-3-o-3x5", "ttt2-3x3-3-o-8x"]);
  assert.match(remark, /^tictactoe: The header names no squares.*\n$/);
  assert.match(
    recordsOf("a1,a2,a3,b1,b2,b3,c1,c2,c3\nx,o\n")[1],
    /^tictactoe: line 2: the row does not match the header.*\n$/,
  );
});

test("a batch names the cause once for a bad grid, and for UTF-16", () => {
  const cause = (input) => tictactoe("solve -", input).stderr;
  assert.match(
    cause("x|x|x\n-+-+-\n||\n-+-+-\n||\n"),
    /^tictactoe: lines 1 to 5: unreachable.*\n$/,
  );
  assert.equal(cause("xxxooo...\n".repeat(3)).match(/both X and O/g).length, 3);
  assert.match(cause("a1,b1,c1,a2,b2,c2,a3,b3,c3\nb2\n"), /line 1: move 8, b3, comes after/);
  for (const mark of ["\ufeff", ""]) {
    const little = Buffer.from(`${mark}x../.../...\r\n`.repeat(3), "utf16le");
    for (const bytes of [little, Buffer.from(little).swap16()])
      assert.equal(cause(bytes), "tictactoe: the text is UTF-16: save it as UTF-8\n");
  }
});

test("move prints one square, the same for the same seed", () => {
  assert.equal(tictactoe("move --level EASY xx./oo./...").stdout, "c1\n");
  assert.equal(tictactoe("move x../.../...").stdout, "b2\n");
  const moves = (seed) =>
    new Set(tictactoe(`move --level random ${seed} -`, ".........\n".repeat(200)).lines);
  assert.equal(moves("").size, 9);
  assert.equal(moves("--seed 7").size, 1);
  assert.deepEqual(moves("--seed 7"), moves("--seed 7"));
});

test("move --json gives the level's square, and Master's estimate", () => {
  const moved = (args) => JSON.parse(tictactoe(`move --json ${args}`).stdout);
  assert.deepEqual(moved("x../.../..."), {
    position: "x../.../...",
    turn: "o",
    move: "b2",
    result: "draw",
    proven: true,
    lead: null,
  });
  const lost = moved("--level 1 xo./.x./...");
  assert.deepEqual([lost.result, lost.proven], ["x", true]);
  for (const game of ["ttt1-15x15-5-x-h8-i9", "ttt1-9x9-3-ultimate-x-e5-e4"]) {
    const { move, result, proven, lead } = moved(`--level 13 --seed 5 ${game}`);
    assert.deepEqual([result, proven, typeof lead], ["unknown", false, "number"]);
    assert.equal(tictactoe(`move --level 13 --seed 5 --time 0 ${game}`).stdout, `${move}\n`);
  }
});

test("errors name their cause on standard error, with a documented status", () => {
  for (const [args, status, cause] of [
    ["solve xxx/ooo/...", 1, /both X and O/],
    ["solve --size 4x4 .........", 1, /--size says 4x4/],
    ["move xxx/oo./...", 1, /game is over/],
    ["review ttt1-3x3-3-x-b2-b2", 1, /move 2, b2/],
    ["slove", 1, /'slove' is no command: did you mean solve\?/],
    ["MVOE --level hard x........", 2, /did you mean move\?/],
    ["solve --time 2000000001 x", 2, /up to 2000000000, not '2000000001'/],
    ["solve --memory 1048577 x", 2, /from 1 to \d+, not/],
    ["solve --size 99999x3", 2, /from 3 to 15/],
    ["move --seed 18446744073709551616 x", 2, /up to 18446744073709551615/],
    ["solve --size 4x4 h8", 1, /move 1, h8, is off the board/],
    ["solve --size 4x4 xo./.x./...", 1, /3x3, but --size says 4x4/],
    ["solve --line 4 ttt1-4x4-3-x", 1, /line of 3, but --line says 4/],
    ["solve --misere ttt1-3x3-3-x", 1, /leave out --misere/],
    ["solve --first o ttt1-3x3-3-x-b2", 1, /leave out --first/],
    ["solve tests/samples/game.psq", 1, /a file's name/],
    ["solve", 2, /give a position/],
    ["solve --size 16x3", 2, /16x3/],
    ["solve --time soon x", 2, /--time takes .* not 'soon'/],
    ["solve --memory", 2, /--memory needs/],
    ["move --why x", 2, /move has no option --why/],
    ["move --level 21 x", 2, /from 1 to 20, not '21'/],
    ["play --vs 0", 2, /from 1 to 20, not '0'/],
    ["play --line 4", 2, /does not fit/],
    ["play --vs \x1b[2J", 2, /not '\?\[2J'/],
    [`play --names ${"a".repeat(25)}`, 2, /24 characters/],
  ]) {
    const result = tictactoe(args);
    assert.deepEqual([result.status, result.stdout], [status, ""], args);
    assert.match(result.stderr, cause);
  }
});

test("help and the man page cover every option, and the examples run", () => {
  const manual = spawnSync("groff", ["-man", "-ww", "-Tascii", "-P-cbou", "docs/tictactoe.6"], {
    encoding: "utf8",
  });
  assert.equal(manual.stderr, "");
  assert.match(tictactoe("--version").stdout, /^tictactoe \d+\.\d+\.\d+\n$/);
  for (const command of ["", "play", "solve", "move", "review", "puzzle", "gomocup"]) {
    const { stdout } = tictactoe(`${command} --help`);
    for (const option of stdout.match(/--\w+/g) ?? [])
      assert.ok(manual.stdout.includes(option), option);
    const examples = stdout.match(/(?<=^ {2}tictactoe ).*/gm);
    for (const example of examples) assert.equal(tictactoe(example).status, 0, example);
  }
});

test("a closed pipe ends it quietly, and a full disk does not", () => {
  const shell = (script) => spawnSync("sh", ["-c", script, COMMAND], { encoding: "utf8" });
  const piped = shell('yes x........ 2>/dev/null | { "$0" solve -; echo $? >&2; } | head -1');
  assert.deepEqual([piped.stdout, piped.stderr], ["draw with best play: O plays b2\n", "0\n"]);
  const bad = shell(
    'exec 3>&2; yes garbage 2>/dev/null | { timeout 60 "$0" solve - 2>&1; echo $? >&3; } | head -1',
  );
  assert.match(bad.stdout, /^tictactoe: line 1: /);
  assert.equal(bad.stderr, "1\n");
  assert.equal(shell('"$0" solve x........ >/dev/full').status, 3);
});
