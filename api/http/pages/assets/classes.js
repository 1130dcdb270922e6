// Offers the browser's own time zone for a teacher's first class.

const zone = document.querySelector("[data-guess-zone] [name=time_zone]");
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone instanceof HTMLSelectElement && ownZone.includes("/") && [...zone.options].some((o) => o.value === ownZone)) {
  zone.value = ownZone;
}
