import assert from "node:assert/strict";
import { test } from "node:test";
import { button, listedMoves, press, settle, site as pit, touch } from "./support/board.js";
import { audit, PHONE, withSite } from "./support/site.js";

const ARTICLE = "practice/wari-fast-displacement?preset=article";

const heard = (tab) => tab.locator("#board > [role=status]").textContent();
const focused = (tab) => tab.evaluate(() => document.activeElement.value ?? "nothing");

test("a child solves a problem by touch on a phone, taking a move back on the way", () =>
  withSite({ prefix: "/school" }, async (site) => {
    const tab = await site.tab({ width: PHONE, language: "es" });
    await tab.goto(ARTICLE);
    const { width, height } = await pit(tab, "a").boundingBox();
    assert.ok(Math.min(width, height) >= 44, `${width} by ${height}`);
    await audit(tab);

    for (const name of ["a", "c"]) await settle(tab, () => pit(tab, name).tap());
    await press(tab, button(tab, "Deshacer"));
    await tab.reload();
    assert.deepEqual(await listedMoves(tab), ["a"]);
    for (const name of "bcdef") await settle(tab, () => pit(tab, name).tap());
    await press(tab, button(tab, "Comprobar"));
    await tab.getByRole("heading", { name: "¡Muy bien!" }).waitFor();
    await audit(tab);
  }));

test("the keyboard keeps its place on the board, and each move is read out with the position", () =>
  withSite({}, async (site) => {
    const tab = await site.tab();
    await tab.goto(ARTICLE);
    await pit(tab, "a").focus();
    await settle(tab, () => tab.keyboard.press("Enter"));
    assert.match(await heard(tab), /^Player: a\. Seeds in .* a: 0; b: 1; c: 1; d: 1;/);
    assert.equal(await focused(tab), "b");
    await tab.keyboard.press("ArrowRight");
    assert.equal(await focused(tab), "c");
    await tab.keyboard.press("ArrowLeft");
    for (let move = 0; move < 5; move++) await settle(tab, () => tab.keyboard.press("Space"));
    assert.equal(await focused(tab), "check");
    await settle(tab, () => tab.keyboard.press("Enter"));
    assert.match(await heard(tab), /nobody can do better/);
  }));

test("typed moves are played with the defence's replies, and a refused one stays in the box", () =>
  withSite({}, async (site) => {
    const tab = await site.tab();
    await tab.goto("practice/wari-capture-max?preset=article");
    const box = tab.getByLabel("Or type your moves");
    assert.equal(await box.getAttribute("autocapitalize"), "none");
    await box.focus();
    const type = async (text) => {
      await tab.keyboard.type(text);
      await settle(tab, () => tab.keyboard.press("Enter"));
    };
    await type("f");
    await type("d");
    assert.deepEqual(await listedMoves(tab), ["A", "f", "A", "d", "A"]);
    await type("<b>");
    assert.equal(await box.inputValue(), "f d <b>");
    assert.equal(await box.getAttribute("aria-invalid"), "true");
    assert.deepEqual(await listedMoves(tab), ["A", "f", "A", "d", "A"]);
    await audit(tab);
  }));

for (const scripts of [true, false]) {
  test(`a wrong answer opens at its first mistake and can be tried again, ${scripts ? "with" : "without"} scripts`, () =>
    withSite({ prefix: "/school" }, async (site) => {
      const tab = await site.tab({ scripts });
      await tab.goto(ARTICLE);
      await touch(tab, ..."acbcdef");
      await press(tab, button(tab, "Check my answer"));
      const captions = () => tab.locator(".board-caption").allInnerTexts();
      assert.deepEqual(await captions(), [
        "Player: c. This is the first mistake.",
        "Player: b. This keeps the best within reach.",
      ]);
      if (scripts) await audit(tab);
      await press(tab, button(tab, "One move forward"));
      assert.deepEqual(await captions(), ["Player: b.", "Player: c."]);

      await press(tab, tab.getByRole("link", { name: "Try again from here" }));
      assert.deepEqual(await listedMoves(tab), ["a"]);
      await touch(tab, ..."bcdef");
      await press(tab, button(tab, "Check my answer"));
      await tab.getByRole("heading", { name: "Well done" }).waitFor();
    }));
}

test("seeds are seen to travel, unless the reader prefers reduced motion", () =>
  withSite({}, async (site) => {
    const travellers = async (motion) => {
      const tab = await site.tab({ motion });
      await tab.goto("practice/wari-capture-max?preset=article");
      await tab.evaluate(() => {
        const animate = Element.prototype.animate;
        window.travelled = 0;
        Element.prototype.animate = function (...parts) {
          if (this.hasAttribute("data-seed")) window.travelled++;
          return animate.apply(this, parts);
        };
      });
      await touch(tab, "f");
      await tab.waitForFunction(() => !document.querySelector(".board-frame"));
      return tab.evaluate(() => window.travelled);
    };
    // Two are sown and two captured, and North replies with one.
    assert.equal(await travellers(true), 5);
    assert.equal(await travellers(false), 0);
  }));

test("a lost connection is named on the screen, and costs no move", () =>
  withSite({}, async (site) => {
    const tab = await site.tab();
    await tab.setViewportSize({ width: PHONE, height: 600 });
    await tab.goto(ARTICLE);
    await touch(tab, "a");
    await tab.evaluate(() => {
      const { fetch } = window;
      window.fetch = () => ((window.fetch = fetch), Promise.reject(new TypeError("offline")));
    });
    await pit(tab, "b").click();
    const notice = tab.getByRole("alert").getByText("cannot be reached");
    await notice.waitFor();
    assert.ok(await notice.evaluate((shown) => shown.getBoundingClientRect().bottom <= innerHeight));
    await touch(tab, "b");
    assert.deepEqual(await listedMoves(tab), ["a", "b"]);
  }));

test("the home page has a board to play on, and leads to practice with hints", () =>
  withSite({}, async (site) => {
    const tab = await site.tab({ width: PHONE });
    await tab.goto("");
    await audit(tab);
    await touch(tab, "a");
    assert.deepEqual(await listedMoves(tab), ["a"]);
    await tab.getByRole("link", { name: "Practise" }).click();
    await tab.getByRole("link", { name: "Slow displacement" }).click();
    await tab.waitForURL(/level=1&seed=\d+$/);
    for (const hint of [1, 2, 3]) await tab.getByText(`Hint ${hint} of 3`).click();
    await tab.getByText("Begin with").waitFor();
  }));
