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
            if (window.sheet === "held") await new Promise((done) => (window.closeSheet = done));
            // The time that a person takes to choose.
            if (window.sheet !== "opened") window.probe.skip(2000);
          },
  });
}

const hosted = { hosted: true, prepare: installShareSheet };

async function send(player, sheet = "shared") {
  await player.page.evaluate((outcome) => (window.sheet = outcome), sheet);
  await player.press("Send your move");
  return player.probe("shared");
}

const linkIn = ({ text }) => text.split(" ").at(-1);

function asHomeScreenApp() {
  const match = matchMedia;
  window.matchMedia = (query) => match(query === "(display-mode: standalone)" ? "all" : query);
}

/** Makes a move, and gives the link that carries it. */
async function reply(player, square) {
  await player.play(square);
  return linkIn(await send(player));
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
      assert.equal(await player.board(), EMPTY);
      assert.match(await player.notice(), /no live play/);
      await player.play("b2");
      await send(player, "dismissed");
      assert.match(await player.prompt(), /Now send your move/);
      assert.match(await player.notice(), /Nothing was sent.*Copy link/);
      assert.equal(await player.probe("copied"), undefined);
      await send(player, "absent");
      assert.equal(await player.notice(), "Link copied. Paste it into a message.");
      const copied = await player.probe("copied");
      assert.ok(copied.startsWith(`${url}#classic/game1-`));
      await player.page.evaluate(() => (window.sheet = "shared"));
      await player.press("Send again");
      assert.deepEqual(await player.probe("shared"), {
        text: `Your move in tic-tac-toe: ${copied}`,
      });
    },
  );

  for (const [where, sheet, userAgent] of [
    ["that answers at once", "opened"],
    ["on Windows", "shared", "Mozilla/5.0 (Windows NT 10.0; Win64; x64)"],
  ]) {
    check(
      `after a share sheet ${where}, the player says if the move went`,
      hosted,
      async (player) => {
        if (userAgent) await player.page.setUserAgent(userAgent);
        await player.press("More", "Play a friend");
        await player.play("a1");
        await send(player, sheet);
        await player.press("Not yet", "Undo");
        await player.play("b2");
        await send(player, sheet);
        await player.press("Yes, it is sent");
        assert.match(await player.prompt(), /Waiting for your friend/);
        await player.press("Undo");
        assert.equal(await player.board(), ".../.X./...");
      },
    );
  }

  check("a move made while the sheet is open is still to be sent", hosted, async (player) => {
    await player.press("More", "Play a friend");
    await player.play("a1");
    await send(player, "held");
    await player.press("Undo");
    await player.play("b2");
    await player.page.evaluate(() => window.closeSheet());
    await player.untilText("a move that you took back");
    assert.match(await player.prompt(), /Now send your move/);
  });

  check("a link to be copied by hand is sent only with Done", hosted, async (player) => {
    await player.page.evaluate(() => (window.probe.refusesCopying = true));
    await player.press("More", "Play a friend");
    await player.play("b2");
    await send(player, "absent");
    await player.press("Close");
    await send(player, "absent");
    await player.press("Done");
    assert.match(await player.prompt(), /Waiting for your friend/);
  });

  check(
    "only a home-screen app says how links and earlier games get in",
    { hosted: true },
    async (player) => {
      const help = async () => {
        await player.press("More", "Open game");
        return (await player.texts("dialog[open]")).join();
      };
      assert.doesNotMatch(await help(), /browser/);
      await player.page.evaluateOnNewDocument(asHomeScreenApp);
      await player.reload();
      assert.match(await player.notice(), /Export there, and Import here/);
      assert.match(await help(), /link opens in the browser.*Import here/);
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
