// The full-screen game, in a shell on one of tmux's pseudo-terminals.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { COMMAND } from "../support/command.js";

const TWO = "--vs player --first x";

function inTerminal(title, launch, body) {
  test(title, async () => {
    const folder = mkdtempSync(join(tmpdir(), "ttt-"));
    const tmux = (...args) =>
      execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(folder, "socket"), ...args], {
        encoding: "utf8",
      });
    const terminal = {
      tmux,
      keys: (...keys) => tmux("send-keys", ...keys),
      async shows(pattern) {
        for (let tries = 0; tries < 800 && !pattern.test(tmux("capture-pane", "-p")); tries++)
          await pause(25);
        assert.match(tmux("capture-pane", "-p"), pattern);
      },
      async isAsItWas() {
        await terminal.shows(/^ready>/m);
        terminal.keys('[ "$(stty -g)" = "$before" ] && echo same-$((1+1))', "Enter");
        await terminal.shows(/same-2/);
        assert.equal(tmux("display", "-p", "#{alternate_on}#{cursor_flag}#{wrap_flag}"), "011\n");
      },
    };
    // Unlike bash, this shell does not repair a terminal that a program leaves broken.
    tmux(
      "new",
      "-d",
      "-x",
      "80",
      "-y",
      "24",
      `env -u NO_COLOR LC_ALL=C.UTF-8 PS1='ready> ' GAME='${COMMAND}' sh`,
    );
    try {
      await terminal.shows(/ready>/);
      terminal.keys(`before=$(stty -g); ${launch}`, "Enter");
      await terminal.shows(/q quit/);
      await body(terminal);
    } finally {
      tmux("kill-server");
      rmSync(folder, { recursive: true });
    }
  });
}

inTerminal(
  "arrows, names and digits play a game to its end, and again",
  `"$GAME" ${TWO}`,
  async (terminal) => {
    terminal.keys("Up", "Enter", "B2", "Enter", "3", "Enter");
    await terminal.shows(/1 +│ X │\[X\]\n.*\n +2 +│ O │[^]*It is O's turn +\d:\d\d\n\n/);
    terminal.keys("b2", "Enter");
    await terminal.shows(/b2 is taken/);
    terminal.keys("?");
    await terminal.shows(/Hint: a1 blocks X's row/);
    terminal.keys("1", "u", "6", "4", "8", "7", "9", "1");
    await terminal.shows(/X 1, O 0[^]*\*X\*│\*X\*│\*X\*[^]*2 \*X\*[^]*3 \*X\*[^]*X wins!/);
    assert.ok(terminal.tmux("capture-pane", "-p", "-e").includes("\x1b[31m"));
    terminal.keys("p");
    await terminal.shows(/X 1, O 0[^]*It is X's turn/);
    terminal.keys("q");
    await terminal.isAsItWas();
  },
);

inTerminal(
  "words, spaces and a habitual Enter do only what they say",
  `"$GAME" ${TWO}`,
  async (terminal) => {
    terminal.keys(
      "b 2",
      "Enter",
      "1",
      "Enter",
      "u",
      "Enter",
      "undo",
      "Enter",
      "redo",
      "Enter",
      "?",
      "Enter",
    );
    await terminal.shows(/2 +│\(X\)│[^]*It is O's turn.*\nHint: /);
  },
);

inTerminal(
  "NO_COLOR and an ASCII locale are honoured",
  `NO_COLOR=1 LC_ALL=C "$GAME" ${TWO} --names "$(printf 'Zo\\303\\253')"`,
  async (terminal) => {
    terminal.keys("5", "Up");
    await terminal.shows(/\|\(X\)\|/);
    terminal.keys("r", "Enter");
    await terminal.shows(/Zo\? \(X\) to move/);
    assert.match(terminal.tmux("capture-pane", "-p", "-e"), /^[ -~\n]*$/);
  },
);

inTerminal(
  "a small window scrolls the board, and a resize redraws it",
  `"$GAME" ${TWO} --size 15x15`,
  async (terminal) => {
    terminal.tmux("resize-window", "-x", "24", "-y", "8");
    terminal.keys("o15", "Enter");
    await terminal.shows(/^ +j .* o\n 12 [^]* 15 .*\[X\]\nIt is O's turn/);
    terminal.tmux("resize-window", "-x", "10", "-y", "3");
    await terminal.shows(/Too small/);
    terminal.tmux("resize-window", "-x", "90", "-y", "45");
    await terminal.shows(/ a {3}b [^]* 15 .*│\[X\]/);
  },
);

inTerminal(
  "Ctrl-Z and Ctrl-C give the terminal back, even while Master thinks",
  '"$GAME" --vs master --first x --size 15x15',
  async (terminal) => {
    terminal.keys("Enter");
    await terminal.shows(/thinking/);
    terminal.keys("C-z");
    await terminal.isAsItWas();
    terminal.keys("clear; fg", "Enter");
    await terminal.shows(/\(O\)[^]*It is X's turn/);
    terminal.keys("a1", "Enter", "C-c");
    await terminal.isAsItWas();
  },
);

inTerminal(
  "a signal that the shell ignores leaves the game going",
  `trap '' QUIT INT TSTP; "$GAME" ${TWO}`,
  async (terminal) => {
    terminal.keys("C-\\", "C-c", "C-z");
    terminal.keys("5");
    await terminal.shows(/It is O's turn/);
    terminal.keys("q");
    await terminal.isAsItWas();
  },
);

inTerminal(
  "Ctrl-C tells how to continue, with the names",
  `"$GAME" ${TWO} --names Ann,Joe`,
  async (terminal) => {
    terminal.keys("5");
    await terminal.shows(/Joe \(O\) to move/);
    terminal.keys("C-c");
    await terminal.shows(
      /^To continue: tictactoe play --vs player --names 'Ann,Joe' ttt1-3x3-3-x-b2$/m,
    );
    await terminal.isAsItWas();
  },
);

inTerminal(
  "Ultimate frames the board in play and shows a won one, with no colour",
  `NO_COLOR=1 LC_ALL=C "$GAME" ${TWO} --variant ultimate`,
  async (terminal) => {
    await terminal.shows(/^ {4}#{31}$[^]*q quit.*\nWin three small boards[^]*same place\.$/m);
    terminal.keys("Enter");
    await terminal.shows(/\+-{9}#{11}-{9}\+\n {2}4 \| {9}# \. {2}\. {2}\. # {9}\|/);
    terminal.keys("a1", "Enter");
    await terminal.shows(/sent you to the centre board/);
    // The cursor follows the play, so a bare Enter takes the centre of the board in play.
    terminal.keys("d4", "Enter", "Enter", "e4", "Enter", "Enter", "f", "4", "Enter", "Enter");
    await terminal.shows(/2 # \. {2}X {2}\. # \. {2}X {2}\. # \. \[X\] \. #/);
    await terminal.shows(/# \.-----\. #.*\n.*# \| {2}O {2}\| #[^]*O may play in any open board/);
    terminal.tmux("resize-window", "-x", "40", "-y", "14");
    await terminal.shows(/^ {2}5 ( \. ){3} \| {2}O {2}\| ( \. ){2} \.$/m);
  },
);

inTerminal(
  "Vanishing's next mark is in lower case, and named",
  `NO_COLOR=1 "$GAME" ${TWO} --variant vanishing`,
  async (terminal) => {
    await terminal.shows(/You keep three marks/);
    terminal.keys("1", "4", "2", "5", "9", "7");
    await terminal.shows(
      /1 {2}x │ X │\n[^]*X on a1 vanishes next[^]*oldest first: a1 b1 c3\n.*: a2 b2 a3/,
    );
    terminal.keys("3");
    await terminal.shows(/1 {4}│ X │\[X\]\n.*\n {2}2 {2}o │ O │/);
  },
);
