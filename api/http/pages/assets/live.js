// Keeps the live grid up to date, until the teacher pauses it.

const EVERY_MS = 4000;
const grid = document.querySelector("#live-grid");
const following = document.querySelector("#live-following");
const trouble = document.querySelector("#live-trouble");

/** @param {Element} shown */
async function update(shown) {
  const reply = await fetch(location.href, { signal: AbortSignal.timeout(2 * EVERY_MS) });
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("#live-grid");
  if (!fresh) throw new Error("the reply has no grid");
  if (fresh.innerHTML === shown.innerHTML) return;
  const focused = shown.contains(document.activeElement) ? document.activeElement?.id : undefined;
  shown.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

if (grid && trouble && following instanceof HTMLInputElement) {
  following.closest("label")?.removeAttribute("hidden");
  document.querySelector("#live-refresh")?.remove();
  const follow = async () => {
    if (following.checked && !document.hidden) {
      const updated = await update(grid).then(() => true, () => false);
      trouble.toggleAttribute("hidden", updated);
    }
    setTimeout(follow, EVERY_MS);
  };
  setTimeout(follow, EVERY_MS);
}
