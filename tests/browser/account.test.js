import assert from "node:assert/strict";
import test from "node:test";
import { PASSWORD, setUpAdmin, signInWithPassword, signOut } from "./support/people.js";
import { audit, PHONE, withSite } from "./support/site.js";

test("the first admin sets up, makes and revokes a token, and changes their password", () =>
  withSite({}, async (site) => {
    const tab = await site.tab({ width: PHONE });
    const [link] = await site.printed(/http\S+setup\S+/);
    await tab.goto(link);
    await tab.getByLabel("User name").fill("marta");
    await tab.getByLabel("Password").fill("short");
    await tab.getByRole("button", { name: "Create my account" }).click();
    assert.match(await tab.getByRole("alert").innerText(), /at least 8 characters/);
    assert.equal(await tab.getByLabel("User name").inputValue(), "marta");
    await audit(tab);

    await setUpAdmin(site, tab);
    assert.equal((await tab.goto(link)).status(), 422);

    await tab.goto("account");
    await tab.getByLabel("What is the new token for?").fill("Marks <script>");
    await tab.getByRole("button", { name: "Make a token" }).click();
    const token = await tab.locator(".secret").innerText();
    await audit(tab);
    const tryToken = () => fetch(`${site.base}/api/v1/me`, { headers: { authorization: `Bearer ${token}` } });
    assert.equal((await tryToken()).status, 200);
    await tab.getByRole("button", { name: "Revoke Marks <script>" }).click();
    await tab.getByText("The token has been revoked.").waitFor();
    assert.equal((await tryToken()).status, 401);

    await tab.getByLabel("Current password").fill(PASSWORD);
    await tab.getByLabel("New password").fill("another long one");
    await tab.getByRole("button", { name: "Change the password" }).click();
    await signOut(tab);
    await signInWithPassword(tab, "marta", PASSWORD);
    assert.match(await tab.getByRole("alert").innerText(), /not right/);
    await audit(tab);
    await signInWithPassword(tab, "marta", "another long one");
    assert.equal(await tab.locator(".who summary").innerText(), "Marta Ruiz");
  }));

test("a visitor signs in and comes back to the page that they asked for, in the language that they chose", () =>
  withSite({ prefix: "/juegos" }, async (site) => {
    await setUpAdmin(site, await site.tab());
    const tab = await site.tab({ scripts: false });
    await tab.goto("account");
    await tab.getByRole("link", { name: "Español" }).click();
    await signInWithPassword(tab, "marta", PASSWORD);
    assert.equal(tab.url(), `${site.base}/account`);
    assert.equal(await tab.title(), "Mi cuenta · Siembra");
  }));

test("an admin locks out a teacher who has left, and sees that they are", () =>
  withSite({}, async (site) => {
    const tab = await site.tab({ width: PHONE });
    await setUpAdmin(site, tab);
    const admin = await site.api(null, "POST", "/sessions", { username: "marta", password: PASSWORD });
    const { token } = await site.api(admin.token, "POST", "/invitations", {});
    await site.api(null, "POST", "/join", { token, username: "pedro", name: "Pedro Gil", password: PASSWORD });
    await tab.goto("admin");
    await tab.getByText("Lock out…").click();
    await audit(tab);
    await tab.getByRole("button", { name: "Lock out Pedro Gil" }).click();
    await tab.getByText("Locked out", { exact: true }).waitFor();
    await signOut(tab);
    await signInWithPassword(tab, "pedro", PASSWORD);
    assert.match(await tab.getByRole("alert").innerText(), /not right/);
  }));
