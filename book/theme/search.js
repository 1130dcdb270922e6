// Searches the book's sections, whatever the accents and capitals.

/** @typedef {[address: string, chapter: string, heading: string, text: string]} Section */
/** @typedef {{section: Section, title: string, text: string}} Folded */

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.search"));
const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));

/** Accented letters that the language counts as letters of their own. They arrive with the index. */
let distinctLetters = "";

const withoutAccent = (/** @type {string} */ letter) => letter.normalize("NFD")[0];

/**
 * Drops capitals and accents, but keeps the length, so that an index into the result is an index into the text.
 * @param {string} text
 */
function fold(text) {
  return text.replace(/[^ -~]/g, (letter) => (distinctLetters.includes(letter.toLowerCase()) ? letter : withoutAccent(letter))).toLowerCase();
}

/**
 * Matches the words that begin with this one. A plain letter also matches its distinct forms, which some keyboards lack.
 * @param {string} word
 */
function prefixPattern(word) {
  const letters = [...word].map((letter) => `[${letter}${[...distinctLetters].filter((it) => withoutAccent(it) === letter).join("")}]`);
  return new RegExp(`(?<![\\p{L}0-9])${letters.join("")}`, "gu");
}

/** @type {Promise<Folded[]> | undefined} */
let loading;

/** Loads the index once. It is a script because a page opened from a disk is not allowed to use fetch. */
function load() {
  return (loading ??= new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: form.dataset.index });
    script.addEventListener("load", () => {
      distinctLetters = Reflect.get(window, "bookDistinctLetters");
      const sections = /** @type {Section[]} */ (Reflect.get(window, "bookSections"));
      resolve(sections.map((section) => ({ section, title: fold(`${section[1]} ${section[2]}`), text: fold(section[3]) })));
    });
    script.addEventListener("error", () => (loading = undefined));
    document.head.append(script);
  }));
}

/**
 * Scores zero unless the section matches every word. A match in a title counts most, above all in a chapter's own title.
 * @param {Folded} folded
 * @param {RegExp[]} words
 */
function score({ section, title, text }, words) {
  const inTitle = section[2] ? 10 : 20;
  const scores = words.map((word) => (title.match(word) ? inTitle : 0) + Math.min(text.match(word)?.length ?? 0, 5));
  return scores.includes(0) ? 0 : scores.reduce((sum, one) => sum + one, 0);
}

/**
 * @param {Folded} folded
 * @param {RegExp[]} words
 */
function result({ section: [address, chapter, heading, text], text: folded }, words) {
  const link = Object.assign(document.createElement("a"), { href: address });
  link.append(Object.assign(document.createElement("strong"), { textContent: heading ? `${chapter} › ${heading}` : chapter }));
  const found = words.flatMap((word) => [...folded.matchAll(word)].slice(0, 1))[0];
  const [start, end] = found ? [found.index, found.index + found[0].length] : [0, 0];
  const from = start > 40 ? Math.min(text.indexOf(" ", start - 40) + 1, start) : 0;
  const mark = Object.assign(document.createElement("mark"), { textContent: text.slice(start, end) });
  link.append(`${from ? "…" : ""}${text.slice(from, start)}`, mark, `${text.slice(end, end + 80)}…`);
  const item = document.createElement("li");
  item.append(link);
  return item;
}

async function search() {
  const sections = await load();
  const words = (fold(input.value.normalize("NFC")).match(/[\p{L}0-9]+/gu) ?? []).map(prefixPattern);
  const scored = sections.map((folded) => ({ folded, points: score(folded, words) })).filter(({ points }) => points > 0);
  scored.sort((a, b) => b.points - a.points);
  form.querySelector("ol")?.replaceChildren(...scored.map(({ folded }) => result(folded, words)));
  const status = scored.length ? `${form.dataset.found} ${scored.length}` : `${form.dataset.none}`;
  form.querySelector("[role=status]")?.replaceChildren(...(words.length ? [status] : []));
}

form.hidden = false;
input.addEventListener("focus", load);
input.addEventListener("input", search);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await search();
  form.querySelector("a")?.focus();
});
// Following a result within this chapter loads no new page, so close the list of results.
form.addEventListener("click", (event) => {
  if (!(event.target instanceof Element && event.target.closest("a"))) return;
  input.value = "";
  void search();
});
