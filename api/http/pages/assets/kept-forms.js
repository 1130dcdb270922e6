// Keeps what a teacher has typed into any form through a reload, a change of language and an ended
// sign-in, until the server has taken it. It is held under the teacher's id in the tab's own storage,
// so nobody else is shown it, and it goes when the tab is closed or the teacher signs out in it.
//
// A hidden field named `shown`, or `NAME.shown` for the fields `NAME` and `NAME.*`, tells the server
// what the teacher was looking at. It comes back with the text, so that a stale save is still refused.
//
// A form with `data-steps` is built up over several posts. It is kept whole, and brought back by
// posting it with no button pressed, which must only draw it again.

const SECRET = /password|code|token|secret/;
const NOT_TYPED = ["hidden", "file", "password", "submit", "button", "reset"];
/** The page that the tab last opened by its address, and the actions of its forms. */
const VISIT = "siembra visit";
/** The form that the tab last sent, until the next page shows what became of it. */
const SENT = "siembra sent";

/**
 * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
 * @typedef {{ address: string, actions: string[] }} Visit
 * @typedef {{ key: string, isReplay?: boolean }} Sent
 * @typedef {{ typed: Record<string, string | boolean>, shown: Record<string, string> }} Changes
 * @typedef {[string, string][]} Entries
 */

const page = /** @type {HTMLTemplateElement} */ (document.getElementById("kept-forms"));
const { teacher } = page.dataset;
/** Empty unless this page answers a post. A form that was taken only in part counts as refused. */
const outcome = page.dataset.outcome && document.querySelector("main .field-error") ? "refused" : page.dataset.outcome;
const OWN = `siembra form ${teacher} `;

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
function write(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full, and the form works without it.
  }
}

/** @param {string} address */
function withoutLanguage(address) {
  const url = new URL(address, location.href);
  url.searchParams.delete("lang");
  return url.pathname + url.search;
}

/** @param {HTMLFormElement} form */
function actionOf(form) {
  return withoutLanguage(form.getAttribute("action") ?? location.pathname);
}

/**
 * @param {HTMLFormElement} form
 * @returns {HTMLInputElement[]}
 */
function hiddenFields(form) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input[type=hidden]:not([name=csrf])")]);
}

/** @param {{ name: string }} field */
const isShown = ({ name }) => name === "shown" || name.endsWith(".shown");

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
const isTick = (control) => control.type === "checkbox" || control.type === "radio";

/** @param {Control} control */
const valueOf = (control) => (isTick(control) ? control.checked : control.value);

/** The value that the server drew. @param {Control} control */
function defaultOf(control) {
  if (!(control instanceof HTMLSelectElement)) return isTick(control) ? control.defaultChecked : control.defaultValue;
  return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value ?? "";
}

/**
 * The controls worth keeping, each under a name of its own. A box that must be ticked to confirm
 * something is not one of them.
 * @param {HTMLFormElement} form
 */
function controlsOf(form) {
  /** @type {Map<string, Control>} */
  const controls = new Map();
  for (const control of /** @type {NodeListOf<Control>} */ (form.querySelectorAll("input, textarea, select"))) {
    const isConfirmation = control.type === "checkbox" && control.required;
    if (!control.name || SECRET.test(control.name) || NOT_TYPED.includes(control.type) || isConfirmation) continue;
    let id = isTick(control) ? `${control.name}=${control.value}` : control.name;
    while (controls.has(id)) id += "+";
    controls.set(id, control);
  }
  return controls;
}

/** @param {HTMLFormElement} form */
function isWorthKeeping(form) {
  if (form.getAttribute("method") !== "post" || form.closest("[data-draft]")) return false;
  return !form.querySelector("[type=password]") && [...controlsOf(form).values()].some((control) => !isTick(control));
}

/**
 * Tells a form from the others of its page, and from itself where the address fills it in differently.
 * @param {HTMLFormElement} form
 * @param {HTMLFormElement[]} all
 */
function keyOf(form, all) {
  const { pathname, searchParams } = new URL(visit.address, location.href);
  const matters = (/** @type {string} */ name) => form.hasAttribute("data-steps") || form.elements.namedItem(name);
  const filledIn = [...searchParams].filter(([name]) => matters(name));
  const hasTwin = all.some((other) => other !== form && actionOf(other) === actionOf(form));
  const subject = hiddenFields(form).filter((field) => hasTwin && !isShown(field) && !SECRET.test(field.name));
  return OWN + JSON.stringify([pathname, actionOf(form), filledIn, subject.map(({ value }) => value)]);
}

/** A page that answers a post takes the address of the page that held the form, so that it can be reloaded. */
function returnToVisit() {
  if (!outcome) return;
  history.replaceState(null, "", visit.address + location.hash);
  for (const link of document.querySelectorAll("a.language")) {
    const address = new URL(visit.address, location.href);
    address.searchParams.set("lang", link.getAttribute("hreflang") ?? "");
    link.setAttribute("href", address.href);
  }
}

/**
 * Says that the form has been filled in again, and offers to empty it.
 * @param {string} key
 * @param {string[]} orphans Texts whose boxes are gone.
 */
function announce(key, orphans = []) {
  const notice = /** @type {HTMLElement} */ (page.content.firstElementChild?.cloneNode(true));
  const list = /** @type {HTMLElement} */ (notice.querySelector("[data-orphans]"));
  list.hidden = orphans.length === 0;
  for (const textContent of orphans) {
    list.append(Object.assign(document.createElement("blockquote"), { className: "as-typed", textContent }));
  }
  notice.querySelector("button")?.addEventListener("click", () => {
    write(key, null);
    location.reload();
  });
  document.querySelector("main")?.prepend(notice);
}

/**
 * The `shown` fields that go with these changes. One that names no field goes with any change.
 * @param {HTMLFormElement} form
 * @param {string[]} changed
 */
function shownWith(form, changed) {
  const controls = controlsOf(form);
  return hiddenFields(form)
    .filter(isShown)
    .filter((field) => {
      const group = field.name.slice(0, -"shown".length);
      const members = [...controls].filter(([, { name }]) => `${name}.`.startsWith(group));
      return members.length === 0 ? changed.length > 0 : members.some(([id]) => changed.includes(id));
    });
}

/**
 * Brings back the controls that were changed, and leaves the others as the server has them now.
 * @param {HTMLFormElement} form
 * @param {string} key
 * @returns {() => void} Keeps the form as it is then.
 */
function restoreChanges(form, key) {
  /** @type {Changes} */
  const kept = read(key) ?? { typed: {}, shown: {} };
  const controls = controlsOf(form);
  // A refused form is drawn with the unsaved text in it, and with the `shown` values to send next.
  const wasRefused = outcome === "refused" && sent?.key === key;
  const ids = Object.keys(kept.typed);
  const orphans = ids.filter((id) => !controls.has(id) && typeof kept.typed[id] === "string" && kept.typed[id]);
  const restored = [];
  for (const [id, control] of controls) {
    const value = kept.typed[id];
    if (!ids.includes(id) || value === defaultOf(control) || valueOf(control) !== defaultOf(control)) continue;
    if (isTick(control)) control.checked = value === true;
    else control.value = String(value);
    for (let fold = control.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
    restored.push(id);
  }
  for (const field of wasRefused ? [] : shownWith(form, restored)) field.value = kept.shown[field.name] ?? field.value;

  function keep() {
    const changed = [...controls].filter(([id, one]) => valueOf(one) !== defaultOf(one) || (wasRefused && ids.includes(id)));
    const typed = [...orphans.map((id) => [id, kept.typed[id]]), ...changed.map(([id, one]) => [id, valueOf(one)])];
    const shown = shownWith(form, changed.map(([id]) => id)).map(({ name, value }) => [name, value]);
    write(key, typed.length === 0 ? null : { typed: Object.fromEntries(typed), shown: Object.fromEntries(shown) });
    returnToVisit();
  }

  if (orphans.length > 0 || (restored.length > 0 && !wasRefused)) announce(key, orphans.map((id) => String(kept.typed[id])));
  if (ids.length > 0) keep();
  return keep;
}

/**
 * @param {HTMLFormElement} form
 * @returns {Entries}
 */
function entriesOf(form) {
  const entries = [...new FormData(form)].filter(([name]) => name !== "csrf" && !SECRET.test(name));
  return entries.map(([name, value]) => [name, String(value)]);
}

/**
 * @param {HTMLFormElement} form A form with `data-steps`.
 * @param {string} key
 * @returns {() => void} Keeps the form as it is then.
 */
function restoreSteps(form, key) {
  function keep() {
    write(key, entriesOf(form));
    returnToVisit();
  }
  /** @type {Entries | null} */
  const kept = read(key);
  if (outcome) keep();
  else if (kept && JSON.stringify(kept) !== JSON.stringify(entriesOf(form))) replay(form, key, kept);
  if (outcome && sent?.isReplay) announce(key);
  // The board for setting up a position replaces the form's contents at each touch.
  new MutationObserver(keep).observe(form, { childList: true });
  return keep;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} key
 * @param {Entries} entries
 */
function replay(form, key, entries) {
  const copy = Object.assign(document.createElement("form"), { method: "post", action: actionOf(form), hidden: true });
  for (const [name, value] of [["csrf", String(new FormData(form).get("csrf"))], ...entries]) {
    copy.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  form.inert = true;
  write(SENT, { key, isReplay: true });
  document.body.append(copy);
  copy.submit();
}

/** Forgets the form that was sent, if this page shows that the server took it. */
function settle(/** @type {Sent} */ { key, isReplay }) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const wasSaved = outcome ? outcome === "taken" : arrival?.redirectCount > 0;
  const canBeResent = document.querySelector("form.unsent") !== null;
  // A form that cannot be drawn again would otherwise block its page for good.
  const isBroken = isReplay && outcome === "refused" && !canBeResent && forms.length === 0;
  if (teacher && key.startsWith(OWN) && (wasSaved || isBroken)) write(key, null);
  if (!canBeResent) write(SENT, null);
}

const candidates = teacher ? [...document.forms].filter(isWorthKeeping) : [];
if (!outcome) write(VISIT, teacher ? { address: withoutLanguage(location.href), actions: candidates.map(actionOf) } : null);
/** @type {Visit} */
const visit = read(VISIT) ?? { address: "", actions: [] };
// Text can only be brought back to a form that has an address.
const forms = candidates.filter((form) => visit.actions.includes(actionOf(form)));
/** @type {Sent | null} */
const sent = read(SENT);
if (sent) settle(sent);

/** @type {Map<EventTarget | null, string>} */
const keys = new Map();
for (const form of forms) {
  const key = keyOf(form, forms);
  const keep = form.hasAttribute("data-steps") ? restoreSteps(form, key) : restoreChanges(form, key);
  for (const change of ["input", "submit"]) form.addEventListener(change, keep);
  keys.set(form, key);
}

addEventListener("submit", ({ target: form, defaultPrevented }) => {
  if (!teacher || defaultPrevented || !(form instanceof HTMLFormElement) || form.matches(".unsent")) return;
  write(SENT, keys.has(form) ? { key: keys.get(form) } : null);
  if (!actionOf(form).endsWith("/sign-out")) return;
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(OWN)) write(key, null);
});
