import assert from "node:assert/strict";
import test from "node:test";
import { setUpAdmin } from "./support/people.js";
import { audit, PHONE, withSite } from "./support/site.js";

/** Vialla's first ten moves: the marbles, or both ends of three, and then where they go. */
const TOUCHES = ["a1 c3 d4", "b2 d4 e5", "c3 e5 f6", "c4 d5", "b5 d5 c6", "b6 c6 d6 c7", "c7 e7 f8", "d8 f8 g8", "e8 g8 h8", "h8 f8 e8"];
const NEW_LINE = `a1b2 a2b3 b5c5 b2d4c2 b1d3c1 c5d5 c1e3d1 d1e2 e2f3 h5g4 d5e5 e2f3e3 e5f5 e3f4
  f4g4 h4g3 g3g4 e4f5 f5g6 h5h6 g4g5 g5g6 g6g7 g7h7 h7h8 g9h9 i9i8 i7i6`;

async function settled(tab) {
  await tab.locator('[aria-busy="true"]').waitFor({ state: "detached" });
}

async function moves(tab) {
  const chips = await tab.locator(".moves .move").allInnerTexts();
  return chips.map((chip) => chip.replace(/^\d+ /, "")).join(" ");
}

test("Vialla's first ten moves are played by touch on a phone, switch notation, and are resumed from their link", () =>
  withSite({}, async (site) => {
    const tab = await site.tab({ width: PHONE });
    await tab.goto("practice/abalone-solitaire?preset=article");
    for (const cell of TOUCHES.join(" ").split(" ")) {
      await tab.locator(`#board .board-touch button[value="${cell}"]`).tap();
      await settled(tab);
    }
    assert.equal(await moves(tab), "a1b2 b2c3 c3d4 c4d5 b5d5c6 b6d6c7 c7e7d8 d8e8 e8f8 h8g8");
    await tab.getByText("13 white marbles remain.").first().waitFor();

    await tab.getByRole("button", { name: "Rim letters" }).tap();
    await settled(tab);
    // The article prints MN-H. The cell has two names, and the one first in the alphabet is written.
    const inRimLetters = "A-M AB-M AC-M BD-L DE-JKL F-IJK G-IJK H-N HI-N (e I) LM-H";
    assert.equal(await moves(tab), inRimLetters);
    assert.equal(await tab.locator("#board .board-stage > .scene:not(.board-frame) text", { hasText: "Y" }).count(), 1);
    await audit(tab);

    const friend = await site.tab({ scripts: false });
    await friend.goto(tab.url());
    assert.equal(await moves(friend), inRimLetters);
    await friend.getByRole("button", { name: "Coordinates" }).click();
    assert.match(await moves(friend), /^a1b2 .* h8g8$/);
  }));

test("a visitor sends a line to the record board, where it appears once an admin approves it", () =>
  withSite({ prefix: "/juegos" }, async (site) => {
    const tab = await site.tab({ width: PHONE });
    await tab.goto("practice/abalone-solitaire?preset=article");
    await tab.locator('input[name="answer"]').fill(NEW_LINE.replace(/\s+/g, " "));
    await tab.locator("[data-last]").click();
    await tab.getByRole("link", { name: "Send it to the record board" }).click();
    await tab.getByLabel("Nickname").fill("Eva");
    await tab.getByRole("button", { name: "Send the line" }).click();
    await tab.getByText("It will appear once an admin has approved it.").waitFor();
    await tab.getByText("No line has been entered yet.").waitFor();

    const admin = await site.tab({ width: PHONE });
    await setUpAdmin(site, admin);
    await admin.goto("records");
    await admin.getByRole("link", { name: "To approve (1)" }).click();
    await audit(admin);
    await admin.getByRole("button", { name: /^Approve/ }).click();
    await admin.getByText("No entry is waiting.").waitFor();

    await tab.reload();
    await audit(tab);
    await tab.getByRole("link", { name: /^See the line/ }).click();
    await tab.getByText("that equals the best known").first().waitFor();
  }));
