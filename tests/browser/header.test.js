import assert from "node:assert/strict";
import { test } from "node:test";
import { setUpAdmin } from "./support/people.js";
import { PHONE, withSite } from "./support/site.js";

/** Runs in the page: the header's controls that cover one another, or stick out of the window. */
function misplaced() {
  const controls = [...document.querySelectorAll(".brand, .site-nav a, .site-tools > a, .who summary")].filter((control) => control.checkVisibility());
  return controls.flatMap((control, index) => {
    const one = control.getBoundingClientRect();
    const covered = controls.slice(index + 1).filter((later) => {
      const other = later.getBoundingClientRect();
      return Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    });
    const faults = covered.map((other) => `${other.textContent} covers ${control.textContent}`);
    return one.left < 0 || one.right > document.documentElement.clientWidth ? [...faults, `${control.textContent} sticks out`] : faults;
  });
}

test("with large text on a phone, nothing in the header covers anything else", () =>
  withSite({}, async (site) => {
    const [visitor, admin] = [await site.tab({ width: PHONE, language: "es" }), await site.tab({ width: PHONE, language: "es" })];
    await setUpAdmin(site, admin);
    await admin.locator(".who").waitFor();
    for (const [tab, address] of [[visitor, "games"], [visitor, "book/es/wari.html"], [visitor, "book/en/wari.html"], [admin, "classes"]]) {
      await tab.goto(address);
      const [logo, language] = await Promise.all([".brand", ".language"].map((part) => tab.locator(part).first().boundingBox()));
      if ((await tab.locator(".language").count()) === 1) assert.equal(language.y, logo.y, "at the usual size they share a line");
      for (const size of ["100%", "130%", "150%", "200%"]) {
        await tab.evaluate((size) => (document.documentElement.style.fontSize = size), size);
        assert.deepEqual(await tab.evaluate(misplaced), [], `${address} at ${size}`);
      }
    }
  }));
