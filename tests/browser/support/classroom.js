// What the stories of a class share.
import { readFile } from "node:fs/promises";
import { PASSWORD, setUpAdmin } from "./people.js";

const GIVEN = ["Ana", "Iñaki", "José Luis", "Mei", "Samir", "Zoë"];
const FAMILY = ["Gil", "Muñoz Peña", "O'Neill", "Sow", "van der Berg"];

/** A class of 30, in the order of an English register. */
export const NAMES = FAMILY.flatMap((family) => GIVEN.map((given) => `${given} ${family}`));

export const press = (tab, name) => tab.getByRole("button", { name, exact: true }).click();

export const follow = (tab, name) => tab.getByRole("main").getByRole("link", { name }).first().click();

export const unfold = (tab, text) => tab.locator("summary", { hasText: text }).first().click();

export const see = (tab, text) => tab.getByRole("main").getByText(text).first().waitFor();

export async function downloaded(tab, name) {
  const [file] = await Promise.all([tab.waitForEvent("download"), follow(tab, name)]);
  return readFile(await file.path(), "utf8");
}

/** The REST API as the admin whom `setUpAdmin` made. */
export async function adminApi(site) {
  const { token } = await site.api(null, "POST", "/sessions", { username: "marta", password: PASSWORD });
  return (...request) => site.api(token, ...request);
}

/** A teacher's tab and a class with these students, for a story that begins there. */
export async function startClass(site, names, person) {
  const tab = await site.tab(person);
  await setUpAdmin(site, tab);
  await tab.locator(".who").waitFor();
  const api = await adminApi(site);
  const { id } = await api("POST", "/classes", { name: "Year 7", time_zone: "Europe/Madrid", language: "en" });
  const { students } = await api("POST", `/classes/${id}/roster`, { names });
  return { tab, api, id, codes: students.map((student) => student.login_code) };
}

/** Follows the link in a card's QR code. */
export const scanCard = (tab, code) => tab.goto(`sign-in?code=${code}`);
