import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { setUpAdmin } from "./support/people.js";
import { audit, PHONE, withSite } from "./support/site.js";

test("a visitor tests a conjecture, downloads the table and opens a cell on a board", () =>
  withSite({ prefix: "/juegos" }, async (site) => {
    const tab = await site.tab({ width: PHONE });
    await tab.goto("lab");
    await audit(tab);
    await tab.getByRole("link", { name: "Trapped on two rows" }).click();
    await tab.getByLabel("Your conjecture").fill("a >");
    await tab.getByRole("button", { name: "Fill the table" }).click();
    await tab.getByText("Something is missing").waitFor();
    await audit(tab);
    await tab.getByLabel("Your conjecture").fill("a > b");
    await tab.getByRole("button", { name: "Fill the table" }).click();
    await tab.getByText("fails in 55 cells of 121. The first is a = 2, b = 3.").waitFor();
    await audit(tab);

    const downloading = tab.waitForEvent("download");
    await tab.getByRole("link", { name: "Download as CSV" }).click();
    const lines = (await readFile(await (await downloading).path(), "utf8")).trim().split("\r\n");
    assert.deepEqual([lines[0], lines.length], ["Length of row 1 (a),Length of row 2 (b),Result,Final lead,Moves,Conjecture holds", 122]);

    await tab.getByRole("link", { name: "a = 4, b = 3:" }).click();
    assert.equal(tab.url(), `${site.base}/games/trapped?rules.rows=4%2C3`);
  }));

test("without scripts, someone signed in lays out a sweep of their own and ticks their guesses", () =>
  withSite({}, async (site) => {
    const tab = await site.tab({ scripts: false });
    await setUpAdmin(site, tab);
    await tab.goto("lab");
    await tab.getByLabel("Game", { exact: true }).selectOption("last-one-wins");
    await tab.getByRole("button", { name: "Choose what to vary" }).click();
    await tab.locator("[name='across.from']").fill("41");
    await tab.locator("[name='across.to']").fill("43");
    await tab.getByRole("button", { name: "Lay out the table" }).click();
    await tab.getByLabel("a = 41").check();
    await tab.getByLabel("a = 43").check();
    await tab.getByRole("button", { name: "Fill the table" }).click();
    const goOn = tab.getByRole("link", { name: "Go on" });
    while (await goOn.isVisible()) await goOn.click();
    await tab.getByText("Your ticks are right in all 3 cells").waitFor();
  }));

test("a formula and ticks each get their verdict, and the ticks stay while another formula is tried", () =>
  withSite({}, async (site) => {
    const tab = await site.tab({ width: PHONE, language: "es" });
    await tab.goto("lab?sweep=frogs");
    await tab.getByLabel("Tu conjetura").fill("2a(a/2+1)");
    for (const name of ["a = 1", "a = 2"]) await tab.getByLabel(name, { exact: true }).check();
    await tab.getByRole("button", { name: "Rellenar la tabla" }).click();
    const ticks = tab.getByText("Tus marcas fallan en 10 casillas de 12. La primera es a = 3.");
    await tab.getByText("Tu conjetura se cumple en las 12 casillas").waitFor();
    await ticks.waitFor();

    await tab.getByLabel("Tu conjetura").fill("2a(ent(a/2)+1)");
    await tab.getByRole("button", { name: "Comprobar la conjetura" }).click();
    await tab.getByText("Tu conjetura falla en 6 casillas de 12.").waitFor();
    await ticks.waitFor();
    await tab.getByRole("link", { name: "a = 3: Tiene solución. Tu conjetura falla. Sobra o falta tu marca." }).waitFor();
    await audit(tab);
  }));
