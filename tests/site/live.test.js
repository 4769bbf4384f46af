// Live games between two real browsers, on each relay; and what the page does without one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, it } from "node:test";
import { axeFindings } from "../support/axe.js";
import { launch, PAGE_FILE } from "../support/browsers.js";
import { Host } from "../support/host.js";
import { BOARD, comeToRest, cutTexts, outOfView } from "../support/layout.js";
import { PHONE, Player } from "../support/player.js";
import { RELAYS } from "../support/relays.js";

let chromium, firefox;
before(async () => {
  [chromium, firefox] = await Promise.all([
    launch({ name: "chromium", bare: true }),
    launch({ name: "firefox" }),
  ]);
});
after(() => Promise.all([chromium?.close(), firefox?.close()]));

async function visit(t, browser, url, { at = "", ...options } = {}) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const player = await Player.join(context, options);
  player.requests = [];
  player.page.on("request", (request) => player.requests.push(request.url()));
  await player.open(at, url);
  return player;
}

const askedRelay = (player) => player.requests.some((url) => url.includes("/live/"));

async function invite(player) {
  await player.press("Play a friend");
  await player.untilText("Invite", "dialog[open]");
  await player.fill("Your name (optional)", "<i>Ann");
  await player.press("Invite");
  await player.untilText("type this code");
  return player.text(".room-code");
}

/** Each move is one click, by whoever reads "Your turn". */
async function takeTurns([first, second], moves) {
  for (const [index, square] of moves.split(" ").entries()) {
    const mover = index % 2 ? second : first;
    await mover.untilText("Your turn", "[role=status]");
    await mover.play(square);
  }
}

for (const { name, start } of RELAYS) {
  it(`${name}: a game and a rematch, with the relay killed in mid-game`, async (t) => {
    const relay = await start({});
    t.after(() => relay.stop());
    const ann = await visit(t, chromium, relay.urls[0], { viewport: PHONE });
    assert.ok(!askedRelay(ann));
    await ann.loadDice(0);
    const code = await invite(ann);
    await ann.untilText("Link copied");
    assert.ok((await ann.probe("copied")).endsWith(`#live/${code}`));

    const joe = await visit(t, firefox, relay.urls[1], { at: `#live/${code}` });
    await joe.untilText("Waiting for <i>Ann", "[role=status]");
    await ann.untilText("Your friend is here");
    assert.ok(!(await ann.offers("Hint")));
    await takeTurns([ann, joe], "a1 a2");
    await ann.until(() => document.title.startsWith("Your turn"));
    assert.match(await ann.text(".announcer"), /a2/);

    await relay.kill();
    await ann.untilText("No connection");
    await ann.play("b1");
    assert.ok(await ann.offers("Send your move"));
    await relay.restart();
    await joe.reload();
    await takeTurns([joe, ann], "b2 c1");
    await joe.untilText("<i>Ann wins!");

    const kim = await visit(t, chromium, relay.urls[1], { at: "#hotseat" });
    await kim.press("Play a friend");
    await kim.untilText("Invite", "dialog[open]");
    await kim.fill("Or type your friend's code", code.replaceAll("-", "").toLowerCase());
    await kim.keys("Enter");
    await kim.untilText("You are watching.");

    await ann.press("Play Again?");
    await joe.untilText("Your friend wants to play again.");
    await joe.press("Play Again?");
    await takeTurns([joe, ann], "a1 c3");
    await ann.press("Undo");
    await joe.untilText("asks to take back");
    await joe.press("Allow");
    await takeTurns([ann, joe], "a2 b1 b2 c1");
    for (const player of [ann, kim]) await player.untilText("X wins!");
    for (const player of [ann, joe]) {
      assert.deepEqual(await player.texts(".chip .wins"), ["1", "1"]);
      assert.deepEqual((await player.games()).score, ["You v friends 1 1 0"]);
      await player.press("Review");
    }
    for (const player of [ann, joe, kim]) assert.deepEqual(player.errors, []);
  });
}

it("each state of a live game passes axe, and fits a small phone in every language", async (t) => {
  const relay = await RELAYS[0].start({});
  t.after(() => relay.stop());
  const tags = [...readdirSync("po").map((name) => name.replace(".po", "")), ""];
  async function examine(player, state) {
    assert.deepEqual(await axeFindings(player.page), [], state);
    for (const tag of tags) {
      await player.speak(tag);
      await player.until((lang) => document.documentElement.lang === lang, tag || "en");
      await player.page.evaluate(comeToRest);
      const { page } = player;
      const faults = [
        ...(await page.evaluate(cutTexts)),
        ...(await page.evaluate(outOfView, BOARD)),
      ];
      assert.deepEqual(faults, [], `${state} in ${tag}`);
    }
  }
  const viewport = { width: 320, height: 480 };
  const ann = await visit(t, chromium, relay.urls[0], { viewport });
  await ann.loadDice(0);
  await ann.press("Play a friend");
  await ann.untilText("Invite", "dialog[open]");
  await examine(ann, "the dialog");
  await ann.press("Invite");
  await ann.untilText("Link copied");
  await examine(ann, "inviting");
  const at = `#live/${await ann.text(".room-code")}`;
  const joe = await visit(t, chromium, relay.urls[0], { viewport, at });
  await ann.untilText("Your friend is here");
  await ann.play("b2");
  await examine(ann, "waiting");
  await ann.press("Undo");
  await joe.untilText("asks to take back");
  await examine(joe, "asked for an undo");
  await relay.kill();
  await ann.untilText("No connection");
  await examine(ann, "no connection");
});

it("on plain HTTP an invitation shows its code, and a wrong code can be typed again", async (t) => {
  const relay = await RELAYS[0].start({});
  t.after(() => relay.stop());
  const prepare = () => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  };
  const ann = await visit(t, chromium, relay.urls[0], { prepare });
  const code = await invite(ann);
  assert.equal(await ann.page.$("dialog[open]"), null);

  const joe = await visit(t, chromium, relay.urls[0], { prepare, at: "#live/AAA-AAA-AAA" });
  await joe.untilText("No answer yet");
  await joe.press("Play a friend");
  await joe.untilText("Invite", "dialog[open]");
  await joe.fill("Or type your friend's code", code);
  await joe.keys("Enter");
  await ann.untilText("Your friend is here");
});

it("a plain host and the one file say why each move is a link", async (t) => {
  const host = new Host();
  host.publish("/site/", "any");
  host.files.set("/file/index.html", readFileSync(PAGE_FILE));
  await host.start();
  t.after(() => host.stop());
  for (const path of ["/site/", "/file/"]) {
    const player = await visit(t, chromium, host.origin + path);
    await player.press("Play a friend");
    await player.untilText("has no live play");
    await player.untilText("Make your move");
    assert.equal(askedRelay(player), path === "/site/");
    assert.deepEqual((await player.probe("violations")) ?? [], []);
  }
});
