import assert from "node:assert/strict";
import test from "node:test";
import { follow, press, scanCard, see, startClass, unfold } from "./support/classroom.js";
import { PASSWORD, signInWithPassword } from "./support/people.js";
import { audit, PHONE, withSite } from "./support/site.js";

const codesOn = (tab) => tab.locator(".login-code").allInnerTexts();

test("new cards survive a reload and a change of language, wherever they are made", () =>
  withSite({}, async (site) => {
    const { tab, id } = await startClass(site, ["Luis Paz"]);
    const ways = [
      async () => {
        await unfold(tab, "Add students");
        await tab.getByLabel("Or paste the names").fill("Zoe Young\nAna Gil");
        await press(tab, "See the preview");
        await press(tab, "Import");
        return ["Ana Gil", "Zoe Young"];
      },
      async () => {
        await unfold(tab, "New cards for everyone");
        await press(tab, "Replace every card");
        return ["Ana Gil", "Luis Paz", "Zoe Young"];
      },
      async () => {
        await follow(tab, "Luis Paz");
        await press(tab, "Make a new card");
        return ["Luis Paz"];
      },
    ];
    for (const makeCards of ways) {
      await tab.goto(`classes/${id}/people?lang=en`);
      const names = await makeCards();
      await see(tab, "Print them");
      assert.deepEqual(await tab.locator(".sign-in-card h2").allInnerTexts(), names);
      const codes = await codesOn(tab);
      await tab.reload();
      assert.deepEqual(await codesOn(tab), codes);
      await tab.locator("a.language[hreflang=es]").click();
      await see(tab, "Imprímelas");
      assert.deepEqual(await codesOn(tab), codes);
      assert.equal((await site.api(null, "POST", "/sessions", { login_code: codes[0] })).name, names[0]);
    }
  }));

test("a teacher invites a listed adult, merges one who came by the class's link, and withdraws a pupil", () =>
  withSite({}, async (site) => {
    const names = ["Abad Ruiz, Eva", "Gil, Ana", "Paz, Luis"];
    const { tab, api, id, codes } = await startClass(site, names, { width: PHONE });
    await tab.goto(`classes/${id}/people`);
    await press(tab, "Make a link for each listed student");
    await see(tab, "Send each student their own");
    await audit(tab);
    const luis = await site.tab({ width: PHONE });
    await luis.goto(await tab.locator("li", { hasText: "Luis Paz" }).locator(".secret").innerText());
    assert.equal(await luis.getByLabel("Your name").inputValue(), "Luis Paz");
    await audit(luis);
    await signInWithPassword(luis, "luis", PASSWORD);
    await luis.locator(".who").waitFor();

    const { token } = await api("POST", "/invitations", { class_id: id });
    await site.api(null, "POST", "/join", { token, username: "eva", name: "Eva Abad", password: PASSWORD });
    await tab.goto(`classes/${id}`);
    await follow(tab, "Check");
    await see(tab, "Already on your list?");
    await audit(tab);
    await follow(tab, "Choose from the list");
    await see(tab, "Which of these");
    await audit(tab);
    await follow(tab, "Eva Abad Ruiz");
    await see(tab, "sign in only as “eva”");
    await audit(tab);
    await press(tab, "Merge them");
    await see(tab, "Eva Abad Ruiz now has one entry");
    const { items } = await api("GET", `/classes/${id}/students`);
    assert.deepEqual(items.map((one) => one.username), ["eva", null, "luis"]);

    await tab.goto(`students/${items[1].id}`);
    await press(tab, "Withdraw from the class");
    await see(tab, "Ana Gil has been withdrawn.");
    await audit(tab);
    await tab.goto(`classes/${id}/people`);
    await unfold(tab, "Withdrawn (1)");
    await follow(tab, "Ana Gil");
    await press(tab, "Bring back to the class");
    await see(tab, "Ana Gil is back in the class");
    const ana = await site.tab({ width: PHONE });
    await scanCard(ana, codes[1]);
    await ana.locator(".who").waitFor();

    await tab.goto("admin");
    await follow(tab, "Classes and their teachers");
    await unfold(tab, "Add a teacher");
    await site.addUser("bea");
    await tab.getByLabel("User name").fill("bea");
    await audit(tab);
    await press(tab, "Add to the class");
    await see(tab, "bea now teaches that class.");
    await tab.goto(`classes/${id}/people`);
    await tab.locator("li", { hasText: "bea" }).locator("summary").click();
    await audit(tab);
    await press(tab, "Remove bea");
    await see(tab, "That teacher is no longer in the class.");
  }));
