import assert from "node:assert/strict";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { downloaded, press, see, startClass, unfold } from "./support/classroom.js";
import { audit, PHONE, withSite } from "./support/site.js";

const SCHOOL = fileURLToPath(new URL("../fixtures/rosters/seneca-school.csv", import.meta.url));

async function openImport(tab, id) {
  await tab.goto(`classes/${id}/people`);
  await tab.locator("details:has(#file) > summary").click();
}

async function names(api, id) {
  const { items } = await api("GET", `/classes/${id}/students`);
  return Object.fromEntries(items.map((student) => [student.name, student.id]));
}

test("a teacher picks one group of a school's list, says who is who, and exports for Moodle", () =>
  withSite({}, async (site) => {
    const { tab, api, id } = await startClass(site, ["Iñaki Muñoz", "Pepa Fuentes"], { width: PHONE });
    const before = await names(api, id);
    await openImport(tab, id);
    await tab.locator("#file").setInputFiles(SCHOOL);
    await press(tab, "See the preview");
    await audit(tab);
    await press(tab, "Import");
    assert.match(await tab.getByRole("alert").innerText(), /several groups/);

    await tab.getByLabel("1º ESO A").check();
    await press(tab, "Import");
    await see(tab, "has a name like that of “Iñaki Muñoz”");
    await tab.getByLabel("This is Iñaki Muñoz").check();
    await unfold(tab, "Is anyone new already in the class");
    await tab.getByLabel("María José de la Fuente Ibáñez").selectOption({ label: "Pepa Fuentes" });
    await tab.getByRole("button", { name: "Update the preview" }).first().click();
    await see(tab, "Iñaki Muñoz becomes Iñaki Muñoz Peña");
    await see(tab, "Pepa Fuentes becomes María José de la Fuente Ibáñez");
    await audit(tab);
    assert.deepEqual(await names(api, id), before);

    await press(tab, "Import");
    await tab.locator(".sign-in-card", { hasText: "Zoë O'Neill" }).waitFor();
    const after = await names(api, id);
    assert.equal(Object.keys(after).length, 3);
    assert.equal(after["Iñaki Muñoz Peña"], before["Iñaki Muñoz"]);
    assert.equal(after["María José de la Fuente Ibáñez"], before["Pepa Fuentes"]);

    await api("POST", `/classes/${id}/assignments`, { title: "Why", items: [{ prompt: "Why?" }] });
    await tab.goto(`classes/${id}/gradebook`);
    await unfold(tab, "Moodle");
    await see(tab, "set “Map to” to “ID number”");
    await audit(tab);
    assert.match(await downloaded(tab, "File for Moodle"), /\r\n101,Iñaki Muñoz Peña,/);
  }));

test("the preview does not import until a doubtful column and a doubtful id are settled", () =>
  withSite({}, async (site) => {
    const { tab, api, id } = await startClass(site, ["Ana Gil"]);
    await api("POST", `/classes/${id}/roster`, "NIA;Alumno\n10234507;Ibáñez Ruiz, Hugo");
    await openImport(tab, id);
    await tab.getByLabel("Or paste the names").fill("Aplldos;Nombre;NIA\nRuiz Molina;Paula;10234507");
    await press(tab, "See the preview");
    await see(tab, "Column 1 seems to hold names");
    await press(tab, "Import");
    assert.equal(await tab.locator("select:invalid").count(), 1);

    await tab.getByLabel("Aplldos").selectOption("family_name");
    await tab.getByRole("button", { name: "Update the preview" }).last().click();
    await see(tab, "“Paula Ruiz Molina” (line 2) has the same id as “Hugo Ibáñez Ruiz”.");
    assert.equal(await tab.getByRole("radio", { checked: true }).count(), 0);
    await tab.getByLabel("This is someone else").check();
    await press(tab, "Import");
    await tab.locator(".sign-in-card", { hasText: "Paula Ruiz Molina" }).waitFor();
    assert.deepEqual(Object.keys(await names(api, id)).sort(), ["Ana Gil", "Hugo Ibáñez Ruiz", "Paula Ruiz Molina"]);
  }));
