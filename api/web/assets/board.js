// Smooths the board widgets, and knows no rules: it fetches the page that a widget's form would have
// led to, swaps the widget for its twin there, and plays the frames that the server drew.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {{ x: number, y: number }} Point */

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || !form.hasAttribute("data-swaps")) return;
  const widget = form.closest("[data-board]");
  if (!(widget instanceof HTMLElement) || submitter?.hasAttribute("formmethod")) return;
  event.preventDefault();
  if (widget.ariaBusy === "true" || submitter?.ariaDisabled === "true") return;
  widget.ariaBusy = "true";
  void follow(widget, addressOf(widget, form, submitter)).finally(() => (widget.ariaBusy = null));
});

document.documentElement.classList.toggle("may-fill-screen", document.fullscreenEnabled === true);
document.addEventListener("click", ({ target }) => {
  const widget = target instanceof Element ? target.closest("[data-fills-screen]")?.closest("[data-board]") : null;
  if (widget) void (document.fullscreenElement ? document.exitFullscreen() : widget.requestFullscreen());
});

document.addEventListener("keydown", (event) => {
  const [arrow, site] = [ARROWS[event.key], event.target];
  if (!arrow || event.altKey || !(site instanceof HTMLElement)) return;
  const board = site.closest(".board-touch");
  if (!board) return;
  event.preventDefault();
  const from = centre(site);
  nearest(board, ({ x, y }) => {
    const ahead = (x - from.x) * arrow[0] + (y - from.y) * arrow[1];
    const aside = Math.abs((x - from.x) * arrow[1] - (y - from.y) * arrow[0]);
    return ahead > 1 ? ahead + 3 * aside : Infinity;
  })?.focus();
});

/**
 * Another widget may have changed the address since this form was drawn, so its fields come from there.
 * @param {HTMLElement} widget
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
function addressOf(widget, form, submitter) {
  const address = new URL(form.action);
  const owned = widget.dataset.board?.split(" ") ?? [];
  const isHere = address.pathname === location.pathname;
  address.hash = "";
  for (const [name, value] of isHere ? new URLSearchParams(location.search) : []) {
    if (!owned.includes(name) && name !== "lang") address.searchParams.append(name, value);
  }
  for (const [name, value] of new FormData(form)) {
    if (owned.includes(name) || !isHere) address.searchParams.append(name, String(value));
  }
  if (submitter instanceof HTMLButtonElement && submitter.name) address.searchParams.set(submitter.name, submitter.value);
  return address;
}

/**
 * A form with `data-goes-on` is sent again at once, so that the computer thinks while a move is shown.
 * @param {HTMLElement} widget
 * @param {URL} address
 */
async function follow(widget, address) {
  const [body, failure, live] = widget.children;
  let refocus;
  /** @type {Promise<unknown>} */
  let showing = Promise.resolve();
  let [current, next, said] = [body, /** @type {URL | null} */ (address), ""];
  while (next) {
    const [html] = await Promise.all([fetchText(withField(next, "animate", "1")), showing]);
    failure.toggleAttribute("hidden", html !== null);
    if (html === null) return;
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(widget.id)?.firstElementChild;
    // Signed out, or refused: the page that came back says why.
    if (!(fresh instanceof HTMLElement)) return location.assign(next);

    refocus ??= rememberFocus(current);
    swap(current, fresh);
    current = fresh;
    refocus(fresh, widget);
    setAddress(next);
    said += `${fresh.dataset.say} `;
    showing = Promise.all(stillness.matches ? [] : [...fresh.querySelectorAll("template")].map(play));
    const form = fresh.querySelector("[data-goes-on]")?.closest("form");
    next = form ? addressOf(widget, form, null) : null;
  }
  live.textContent = said;
}

/** @param {URL} address */
function fetchText(address) {
  return fetch(address)
    .then((response) => (response.status < 500 ? response.text() : null))
    .catch(() => null);
}

/**
 * Keeps what the reader had opened or scrolled to, and brings the present move into its list's view.
 * @param {Element} old
 * @param {Element} fresh
 */
function swap(old, fresh) {
  const scrolled = old.querySelector(".scrolls")?.scrollLeft ?? 0;
  for (const { id } of old.querySelectorAll("details[id][open]")) fresh.querySelector(`#${id}`)?.setAttribute("open", "");
  old.replaceWith(fresh);
  fresh.querySelector(".scrolls")?.scrollTo(scrolled, 0);
  for (const move of fresh.querySelectorAll(".moves [aria-current]")) {
    const list = move.closest(".moves");
    list?.scrollBy(0, centre(move).y - centre(list).y);
  }
}

/** @param {URL} address */
function setAddress(address) {
  history.replaceState(null, "", address);
  for (const link of document.querySelectorAll("a.language")) {
    if (link instanceof HTMLAnchorElement) link.href = withField(address, "lang", link.hreflang).href;
  }
}

/**
 * @param {URL} address
 * @param {string} name
 * @param {string} value
 */
function withField(address, name, value) {
  const longer = new URL(address);
  longer.searchParams.set(name, value);
  return longer;
}

/**
 * Gives a function that puts the focus on the same control of the new widget, or else the nearest.
 * @param {Element} body
 * @returns {(fresh: HTMLElement, widget: HTMLElement) => void}
 */
function rememberFocus(body) {
  const old = document.activeElement;
  if (!(old instanceof HTMLElement) || !body.contains(old)) return () => {};
  const [place, isSite, showsFocus] = [centre(old), old.closest(".board-touch"), old.matches(":focus-visible")];
  const part = [...body.querySelectorAll("[data-part]")].findIndex((one) => one.contains(old));
  const attribute = (/** @type {string} */ name) => `[${name}="${CSS.escape(old.getAttribute(name) ?? "")}"]`;
  const same = old.id ? attribute("id") : old.localName + attribute("name") + attribute("value");
  const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - place.x, y - place.y);

  return (fresh, widget) => {
    const scope = fresh.querySelectorAll("[data-part]")[part] ?? fresh;
    const candidates = [
      fresh.querySelector("[data-focus]"),
      isSite ? null : scope.querySelector(same),
      nearest(scope, distance, ".target button"),
      scope.querySelector(".board-choices .primary"),
      nearest(scope, distance),
      scope.querySelector("[data-last]"),
      widget,
    ];
    const next = candidates.find((candidate) => candidate !== null);
    if (!(next instanceof HTMLElement)) return;
    next.focus({ preventScroll: !showsFocus && !next.hasAttribute("data-focus") });
    if (next instanceof HTMLInputElement) {
      if (next.value && next.ariaInvalid !== "true") next.value += " ";
      next.setSelectionRange(next.value.length, next.value.length);
    }
  };
}

/**
 * @param {Element} element
 * @returns {Point}
 */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Element} scope
 * @param {(point: Point) => number} distance
 */
function nearest(scope, distance, selector = ".spot button") {
  let [best, least] = [/** @type {HTMLElement | null} */ (null), Infinity];
  for (const site of scope.querySelectorAll(selector)) {
    const far = distance(centre(site));
    if (far < least && site instanceof HTMLElement) [best, least] = [site, far];
  }
  return best;
}

/**
 * The board underneath is already the new one, and takes touches; the next swap ends the show.
 * @param {HTMLTemplateElement} template
 */
async function play(template) {
  const frames = [...template.content.children];
  const pace = Math.min(1, Math.max(0.4, 4 / frames.length));
  for (const frame of frames) {
    if (!template.isConnected) return;
    frame.classList.add("board-frame");
    template.before(frame);
    await Promise.allSettled(animate(frame, pace).map((animation) => animation.finished));
    frame.remove();
  }
}

/**
 * @param {Element} frame
 * @param {number} pace
 */
function animate(frame, pace) {
  const travellers = [...frame.querySelectorAll("[data-from]")];
  const seeds = frame.querySelectorAll("[data-seed]").length;
  const [duration, gap] = [380 * pace, seeds ? Math.min(130, 1100 / seeds) * pace : 0];

  const animations = travellers.map((traveller, index) => {
    const [x, y] = (traveller.getAttribute("data-from") ?? "").split(" ").map(Number);
    const lift = seeds ? 34 : Math.hypot(x, y) > 150 ? 22 : 0;
    const path = [`${x}px, ${y}px`, `${x / 2}px, ${y / 2 - lift}px`, "0, 0"];
    const animation = traveller.animate(
      path.map((offset) => ({ transform: `translate(${offset})` })),
      { duration, delay: index * gap, easing: "ease-in-out", fill: "backwards" },
    );
    const numeral = frame.querySelector(`[data-count="${traveller.getAttribute("data-to")}"]`);
    count(numeral, -1);
    animation.onfinish = () => count(numeral, 1);
    return animation;
  });

  const landed = travellers.length ? duration * 0.6 : 0;
  for (const taken of frame.querySelectorAll("[data-leaves]")) {
    animations.push(taken.animate({ opacity: [1, 0] }, { duration, delay: landed, fill: "backwards" }));
  }
  for (const placed of frame.querySelectorAll("[data-appears]")) {
    const arrival = { opacity: [0, 1], transform: ["translateY(-16px)", "none"] };
    animations.push(placed.animate(arrival, { duration: duration * 0.7, easing: "ease-out" }));
  }
  // A pause, so that one move is told from the next.
  animations.push(frame.animate(null, { duration: duration + travellers.length * gap + 160 * pace }));
  return animations;
}

/**
 * @param {Element | null} numeral
 * @param {number} change
 */
function count(numeral, change) {
  if (numeral) numeral.textContent = String(Number(numeral.textContent) + change);
}
