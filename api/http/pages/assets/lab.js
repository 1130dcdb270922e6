// Follows the laboratory's "go on" link in the background, until the table is full.

/** @returns {HTMLAnchorElement | null} */
const goOnLink = () => document.querySelector("#lab-status a[data-goes-on]");

for (let link = goOnLink(); link; link = goOnLink()) {
  link.hidden = true;
  const html = await fetch(link.href)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (html === null) {
    link.hidden = false;
    break;
  }
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const scrolled = document.querySelector(".lab-scroll")?.scrollLeft ?? 0;
  for (const id of ["lab-status", "lab-table"]) {
    document.getElementById(id)?.replaceChildren(...(fresh.getElementById(id)?.childNodes ?? []));
  }
  document.querySelector(".lab-scroll")?.scrollTo(scrolled, 0);
}

export {};
