import assert from "node:assert/strict";
import test from "node:test";
import { button, listedMoves, press, touch } from "./support/board.js";
import { see } from "./support/classroom.js";
import { ARTICLE, setTask } from "./support/homework.js";
import { caughtUp, cutOff, hurry, sites, slowDown } from "./support/network.js";
import { audit, PHONE, withSite } from "./support/site.js";

const SEND = "[data-last]";
const PRACTICE = "practice/wari-fast-displacement?preset=article";

test("Send straight after the last touch sends every move", () =>
  withSite({}, async (site) => {
    const task = await setTask(site, ARTICLE);
    const tab = await task.open({ width: PHONE });
    await slowDown(tab);
    await hurry(tab, ...sites("a b c d e f"), SEND);
    await tab.locator(".verdict.good").waitFor();
    assert.deepEqual((await task.sent()).map(({ answer, credit }) => [answer, credit]), [["a b c d e f", 100]]);
    assert.equal(await task.draft(), null);
    await tab.waitForLoadState();
    assert.equal(await tab.evaluate(() => localStorage.length), 0);
  }));

test("Send is held back after a touch that made no move, and a hint waits for the touches before it", () =>
  withSite({}, async (site) => {
    const task = await setTask(site, ARTICLE, { hint_cost: 10 });
    const tab = await task.open();
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    await tab.route(/animate/, (route) => gate.then(() => route.continue()));
    await hurry(tab, ...sites("a a b"), SEND);
    open();
    await see(tab, "Your answer has not gone yet");
    assert.deepEqual(await listedMoves(tab), ["a", "b"]);
    assert.deepEqual(await task.sent(), []);
    await audit(tab);

    await slowDown(tab);
    await hurry(tab, ...sites("c d"), "#hints button");
    await tab.locator("#hints li").waitFor();
    await tab.locator(".moves .move").nth(3).waitFor();
    assert.deepEqual(await listedMoves(tab), ["a", "b", "c", "d"]);
  }));

test("in practice, touches, Undo, typing and Check are all taken in their order", () =>
  withSite({}, async (site) => {
    const tab = await site.tab();
    await tab.goto(PRACTICE);
    await slowDown(tab);
    await hurry(tab, ...sites("a"), "[value=undo]", ...sites("a b"));
    await caughtUp(tab);
    assert.deepEqual(await listedMoves(tab), ["a", "b"]);
    await tab.getByLabel("Or type your moves").press("End");
    await tab.keyboard.type(" c\nd\ne\nf");
    await hurry(tab, SEND);
    await tab.getByRole("heading", { name: "Well done" }).waitFor();
  }));

test("in a game, moves of several touches and moves made while the computer thinks all count", () =>
  withSite({}, async (site) => {
    const tab = await site.tab();
    await tab.goto(`games/nine-mens-morris?${new URLSearchParams({ position: "BB./W.W/.../W....B/.../B.W/... B 0-0 0" })}`);
    await slowDown(tab);
    await hurry(tab, ...sites("g4 g7 b6"));
    await caughtUp(tab);
    assert.deepEqual(await listedMoves(tab), ["g4-g7xb6"]);

    await tab.goto("games/wari?new=game&strength=1&starts=me");
    await hurry(tab, ...sites("a b"));
    await caughtUp(tab);
    const moves = await listedMoves(tab);
    assert.deepEqual([moves.length, moves[0], moves[2]], [4, "a", "b"]);
  }));

test("an option chosen while a quiz is being redrawn is kept, and sent", () =>
  withSite({}, async (site) => {
    const task = await setTask(site, { exercise: "nim-who-wins" });
    const right = (await task.api("GET", task.path)).solution.answer;
    const tab = await task.open();
    await slowDown(tab);
    await tab.locator("[type=radio]").first().press("Enter");
    await hurry(tab, ...right.split(" ").map((option, index) => `[name=part${index + 1}-option][value="${option}"]`), SEND);
    await tab.locator(".verdict.good").waitFor();
  }));

test("when the request for the computer's reply fails, the page says so and asks again", () =>
  withSite({}, async (site) => {
    const tab = await site.tab({ width: PHONE });
    await tab.goto("games/wari?new=game&strength=1&starts=me");
    await slowDown(tab);
    for (const [pit, recover] of [
      ["a", () => button(tab, "Try again").click()],
      ["b", () => {}],
    ]) {
      const before = (await listedMoves(tab)).length;
      const reconnect = await cutOff(tab, /^(?!.*pick=)/);
      await touch(tab, pit);
      await see(tab, "cannot be reached");
      assert.equal(await tab.getByText("The computer is thinking").isVisible(), false);
      await reconnect();
      await recover();
      await tab.locator(".moves .move").nth(before + 1).waitFor();
      assert.equal(await tab.getByText("cannot be reached").isVisible(), false);
    }
  }));

test("touches that a lost connection stopped are made by Try again", () =>
  withSite({}, async (site) => {
    const tab = await site.tab({ width: PHONE });
    await tab.goto(PRACTICE);
    const reconnect = await cutOff(tab, /animate/);
    await hurry(tab, ...sites("a"));
    await see(tab, "cannot be reached");
    await audit(tab);
    await reconnect();
    await press(tab, button(tab, "Try again"));
    assert.deepEqual(await listedMoves(tab), ["a"]);
  }));
