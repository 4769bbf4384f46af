import assert from "node:assert/strict";
import { test } from "node:test";
import { tictactoe } from "../support/command.js";

const puzzles = (options) => tictactoe(`puzzle --json ${options}`).lines.map((l) => JSON.parse(l));
const solved = (options, records) =>
  tictactoe(`solve --json ${options} -`, records.join("\n")).lines.map((l) => JSON.parse(l));

test("--json prints a record in which solve finds the one quickest win", () => {
  const sheet = puzzles("--grade 2 --seed 5 --count 8");
  const records = sheet.map(({ record }) => record);
  const ends = solved(
    "",
    sheet.map(({ record, solution }) => [record, ...solution].join("-")),
  );
  assert.equal(sheet.length, 8);
  solved("--moves", records).forEach(({ turn, plies, moves }, i) => {
    const { grade, wins_in: winsIn, solution } = sheet[i];
    const quickest = moves.filter((move) => move.result === turn && move.plies === plies);
    assert.deepEqual(Object.keys(sheet[i]), ["record", "turn", "grade", "wins_in", "solution"]);
    assert.deepEqual([sheet[i].turn, grade, 2 * winsIn - 1], [turn, 2, plies]);
    assert.deepEqual(
      [quickest.map(({ square }) => square), solution.length],
      [[solution[0]], plies],
    );
    assert.deepEqual([ends[i].result, ends[i].move], [turn, null]);
  });
});

test("--idea sets positions of that idea, and a defence lists the moves that solve finds safe", () => {
  const sheet = puzzles("--idea Stop_Fork --seed 3 --count 6");
  const records = sheet.map(({ record }) => record);
  solved("--moves", records).forEach(({ moves }, i) => {
    const safe = moves.filter(({ result }) => result !== "o").map(({ square }) => square);
    assert.deepEqual([sheet[i].wins_in, sheet[i].defences.sort()], [0, safe.sort()]);
  });
  const [easy] = puzzles("--idea open-three --grade 1 --seed 1");
  assert.deepEqual([easy.record.split("-")[1], easy.wins_in], ["15x15", 2]);
});

test("an unknown idea is refused with the list, and the help has the same list", () => {
  const { status, stderr } = tictactoe("puzzle --idea pin");
  const names = stderr.match(/--idea takes: (.*)/)[1].split(", ");
  assert.deepEqual([status, names.length], [2, 15]);
  const help = tictactoe("puzzle --help")
    .lines.join(" ")
    .split(/[\s,]+/);
  assert.deepEqual(
    names.filter((name) => !help.includes(name)),
    [],
  );
});

test("a seed's puzzle is the first of its sheet, and the default grade is 2", () => {
  assert.deepEqual(puzzles("--seed 9"), puzzles("--grade 2 --seed 9 --count 3").slice(0, 1));
  assert.notDeepEqual(puzzles("--seed 9"), puzzles("--seed 10"));
});

test("a sheet repeats no position, even in the smallest grade", () => {
  const records = puzzles("--grade 1 --seed 1 --count 150").map(({ record }) => record);
  const positions = solved("", records).map(({ position, turn }) => position + turn);
  assert.equal(new Set(positions).size, 150);
});

test("--date with --count gives the days that follow, which grow harder", () => {
  const week = puzzles("--date 2027-01-04 --count 7");
  assert.deepEqual(
    week.map(({ grade }) => grade),
    [1, 2, 2, 3, 3, 4, 5],
  );
  assert.deepEqual(puzzles("--date 2027-01-06"), [week[2]]);
});

test("a worksheet has the tasks and boards, and then the solutions", () => {
  const sheet = puzzles("--grade 1 --seed 3 --count 2");
  const [tasks, solutions] = tictactoe("puzzle --grade 1 --seed 3 --count 2").stdout.split(
    "Solutions\n",
  );
  const positions = solved(
    "",
    sheet.map(({ record }) => record),
  );
  sheet.forEach(({ turn, wins_in: winsIn, solution }, i) => {
    const rows = positions[i].position.toUpperCase().split("/");
    const board = rows.map((row, y) => ` ${y + 1} ${[...row].join(" ")}\n`).join("");
    const task = `${i + 1}. ${turn.toUpperCase()} to play and win in ${winsIn}`;
    assert.ok(tasks.includes(`${task} (3 × 3, 3 in a row)\n\n   a b c\n${board}`), tasks);
    const line = solutions.trim().split("\n")[i];
    assert.deepEqual(line.match(/[a-c]\d/g), solution);
  });
});

test("a worksheet tells in which order marks vanish", () => {
  const { record } = puzzles("--grade 3 --seed 0")[0];
  const [a, , b, , c] = record.split("-").slice(-6);
  const { stdout } = tictactoe("puzzle --grade 3 --seed 0 --count 1");
  assert.match(record, /vanishing/);
  assert.match(stdout, new RegExp(`marks, oldest first: ${a} ${b} ${c}\n`));
});

test("bad and conflicting options are refused with their cause", () => {
  for (const [options, cause] of [
    ["--grade 0", /--grade takes a grade from 1 to 5, not '0'/],
    ["--grade 6", /from 1 to 5/],
    ["--count 0", /from 1 to 1000/],
    ["--count 1001", /from 1 to 1000/],
    ["--date 2027-02-29", /YYYY-MM-DD.*not '2027-02-29'/],
    ["--date 01/02/2027", /YYYY-MM-DD/],
    ["--date 1969-12-31", /from 1970 on/],
    ["--date 2027-01-045", /YYYY-MM-DD/],
    ["--date today --grade 2", /leave out --date or --grade/],
    ["--seed 1 --date 2027-01-04", /leave out --date or --seed/],
    ["--size 4x4", /puzzle has no option --size/],
    ["3", /such as --grade 3, and not '3'/],
  ]) {
    const { status, stdout, stderr } = tictactoe(`puzzle ${options}`);
    assert.deepEqual([status, stdout], [2, ""], options);
    assert.match(stderr, cause);
  }
});

test("the puzzle that is played is the one that --json prints", () => {
  for (const options of ["--grade 3 --seed 4", "--date 2027-01-05"]) {
    const [{ turn, wins_in: winsIn, solution }] = puzzles(options);
    const { status, stdout } = tictactoe(`puzzle ${options}`, `hint\nhint\nhint\n${solution[0]}\n`);
    assert.equal(status, 0);
    assert.ok(stdout.includes(`${turn.toUpperCase()} to play and win in ${winsIn}\n`));
    assert.ok(stdout.includes(`Play ${solution[0]}.`));
    assert.deepEqual(
      [...stdout.matchAll(/(?:plays|must block at) (\w+)/g)].map((match) => match[1]),
      solution,
    );
    assert.match(stdout, /Good move/);
  }
});

test("a wrong move is answered and taken back, and solving ends the command", () => {
  const [{ record, solution }] = puzzles("--date 2027-01-04");
  const wrong = ["a1", "b1", "c1", "a2", "b2", "c2", "a3"].find(
    (square) => !record.includes(square) && square !== solution[0],
  );
  const own = solution.filter((_, index) => index % 2 === 0);
  const typed = [wrong, "z9", "undo", ...own.map((square) => ` ${square.toUpperCase()}`), "board"];
  const { stdout, stderr, lines } = tictactoe("puzzle --date 2027-01-04", typed.join("\r\n"));
  assert.match(stdout, new RegExp(`Try again.\\nTook back ${wrong}`));
  assert.match(stderr, /^That is not a square.*\nIn a puzzle, a wrong move is taken back/);
  assert.match(lines.at(-1), /^I solved .* of 2027-01-04 in 2 tries/);
});
