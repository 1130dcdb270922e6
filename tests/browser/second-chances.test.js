import assert from "node:assert/strict";
import test from "node:test";
import { button, listedMoves, press, settle, touch } from "./support/board.js";
import { see } from "./support/classroom.js";
import { ARTICLE, setTask } from "./support/homework.js";
import { slowDown } from "./support/network.js";
import { audit, PHONE, withSite } from "./support/site.js";

const BRING_BACK = "Bring back the earlier moves";

test("a board goes on after an unreadable typed answer, which stays in sight", () =>
  withSite({}, async (site) => {
    const tab = await (await setTask(site, ARTICLE)).open({ width: PHONE });
    await slowDown(tab);
    await touch(tab, "a");
    await tab.getByLabel("Or type your moves").fill("a no idea");
    await settle(tab, () => tab.keyboard.press("Enter"));
    await tab.locator(".field-error").waitFor();
    await touch(tab, "b");
    assert.deepEqual(await listedMoves(tab), ["a", "b"]);
    await see(tab, "went on without it: a no idea");
  }));

for (const scripts of [true, false]) {
  test(`Restart can be taken back in a game, in practice and in a task, ${scripts ? "with" : "without"} scripts`, () =>
    withSite({}, async (site) => {
      const task = await setTask(site, ARTICLE);
      const tab = await task.open({ scripts, width: PHONE });
      for (const [address, touches] of [
        ["games/wari", "a A b"],
        ["games/wari?new=game&strength=1&starts=other", "A"],
        ["practice/abalone-solitaire?preset=article", "a1 c3 d4 b2 d4 e5"],
        [task.path.slice(1), "a b"],
      ]) {
        await tab.goto(address);
        await touch(tab, ...touches.split(" "));
        const moves = await listedMoves(tab);
        if (scripts && address.startsWith("tasks")) await slowDown(tab);
        await press(tab, button(tab, "Restart"));
        assert.ok((await listedMoves(tab)).length < moves.length, address);
        if (scripts) await audit(tab, ["light"]);
        await tab.reload();
        await press(tab, button(tab, BRING_BACK));
        assert.deepEqual(await listedMoves(tab), moves, address);
        assert.equal(await button(tab, BRING_BACK).count(), 0);
      }
    }));
}

test("New game remembers who starts, and from where", () =>
  withSite({}, async (site) => {
    const tab = await site.tab();
    const position = () => tab.locator("code.as-typed").innerText();
    const begin = (control = button(tab, "Begin")) => Promise.all([tab.waitForEvent("load"), control.click()]);
    async function playAndBeginAgain() {
      await press(tab, tab.locator(".board-touch button").first());
      await tab.reload();
      await begin();
    }
    await tab.goto("games/wari?new=game&strength=2&starts=other");
    await playAndBeginAgain();
    assert.equal(await tab.getByLabel("Who starts").inputValue(), "other");
    await see(tab, "You: North. The computer (Medium): South.");

    await tab.goto("book/en/wari.html");
    await tab.getByRole("link", { name: "Play from here" }).last().click();
    const inBook = await position();
    await playAndBeginAgain();
    assert.equal(await position(), inBook);
    await begin(tab.getByRole("link", { name: "Easy" }));
    await playAndBeginAgain();
    assert.equal(await position(), inBook);
    assert.equal(await tab.getByLabel("Who starts").inputValue(), "me");

    await tab.goto(`games/wari?${new URLSearchParams({ position: inBook })}`);
    await slowDown(tab);
    await playAndBeginAgain();
    assert.equal(await position(), inBook);
    await tab.getByLabel("Play against").selectOption("1");
    await tab.getByLabel("Who starts").selectOption("me");
    await begin();
    assert.equal(await position(), "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S", "the computer takes no position of a visitor's");
  }));
