import assert from "node:assert/strict";
import { EMPTY } from "../../support/player.js";

/** A share sheet whose next use ends as `window.sheet` says. */
function installShareSheet() {
  window.sheet = "shared";
  Object.defineProperty(navigator, "share", {
    get: () =>
      window.sheet === "absent"
        ? undefined
        : async (data) => {
            if (window.sheet === "dismissed") throw new DOMException("Dismissed", "AbortError");
            window.probe.shared = data;
          },
  });
}

const hosted = { hosted: true, prepare: installShareSheet };

async function send(player, sheet = "shared") {
  await player.page.evaluate((outcome) => (window.sheet = outcome), sheet);
  await player.press("Send your move");
  return player.probe("shared");
}

/** Makes a move, and gives the link that carries it. */
async function reply(player, square) {
  await player.play(square);
  return (await send(player)).url;
}

export function friends(check) {
  for (const at of ["#classic", "#hotseat"]) {
    check(
      `${at} is played by links to one winner, scored once on each device`,
      { at, ...hosted },
      async (joe, { newDevice }) => {
        const ann = await newDevice(at);
        for (const player of at === "#hotseat" ? [joe, ann] : []) {
          await player.fill("Player 1 name", "Joe");
          await player.fill("Player 2 name", "Ann");
        }
        await joe.press("More", "Play a friend");
        assert.equal(await joe.prompt(), "You are X. Make your move.");
        const sent = [];
        for (const [index, square] of ["b2", "a1", "c1", "a2", "a3"].entries()) {
          const [mover, waiter] = index % 2 ? [ann, joe] : [joe, ann];
          sent.push(await reply(mover, square));
          await waiter.follow(sent.at(-1));
          if (index === 0) assert.equal(await ann.prompt(), "You are O. Make your move.");
        }
        assert.doesNotMatch(sent.join(), /Joe|Ann/);
        for (const link of [sent[4], sent[0]]) await ann.follow(link);
        assert.match(await ann.notice(), /has gone on since that link/);
        assert.equal(await ann.board(), "O.X/OX./X..");
        assert.deepEqual(await joe.games(), {
          titles: ["You beat a friend"],
          score: ["You v friends 1 0 0"],
        });
        assert.deepEqual(await ann.games(), {
          titles: ["You lost to a friend"],
          score: ["You v friends 0 1 0"],
        });

        await ann.press("Play Again?");
        await joe.follow(await reply(ann, "c3"));
        assert.deepEqual(
          [await joe.board(), await joe.prompt()],
          [".../.../..O", "You are X. Make your move."],
        );
      },
    );
  }

  check(
    "the board waits for the reply, which finds its game and clock anywhere",
    hosted,
    async (player, { newDevice }) => {
      await player.play("c3");
      await player.press("More", "Play a friend");
      await player.skip(120_000);
      const link = await reply(player, "b2");
      await player.play("a1");
      assert.equal(await player.board(), ".../.X./...");
      assert.match(await player.prompt(), /Waiting for your friend/);
      await player.press("More", "Games", "X v O", "Hot seat", "More");

      const friend = await newDevice(link.slice(link.indexOf("#")));
      await player.follow(await reply(friend, "a1"));
      assert.deepEqual([await player.tab(), await player.board()], ["Classic", "O../.X./..."]);
      assert.match(await player.clock(), /^2:[012]\d$/);
      await player.play("c1");
      assert.equal(await player.offers("Send your move"), true);
    },
  );

  check(
    "a dismissed share sheet sends nothing, and without one the link is copied",
    hosted,
    async (player, { url }) => {
      await player.press("More", "Play a friend");
      assert.deepEqual([await player.board(), await player.notice()], [EMPTY, ""]);
      await player.play("b2");
      await send(player, "dismissed");
      assert.match(await player.prompt(), /Now send your move/);
      assert.equal(await player.probe("copied"), undefined);
      await send(player, "absent");
      assert.equal(await player.notice(), "Link copied. Paste it into a message.");
      const copied = await player.probe("copied");
      assert.ok(copied.startsWith(`${url}#classic/game1-`));
      await player.page.evaluate(() => (window.sheet = "shared"));
      await player.press("Send again");
      assert.equal((await player.probe("shared")).url, copied);
    },
  );

  check(
    "from a file, it says that links open only here, and what to do",
    { prepare: installShareSheet },
    async (player, { newDevice }) => {
      await player.press("More", "Play a friend");
      assert.match(await player.notice(), /only on this device.*Open game/);
      await player.play("b2");
      const { text } = await send(player);
      const friend = await newDevice();
      await friend.paste(text);
      assert.equal(await friend.prompt(), "You are O. Make your move.");
    },
  );
}
