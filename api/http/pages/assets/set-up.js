// Sends each touch of the board without leaving the page. Touches queue, so quick taps all count.

let queue = Promise.resolve();

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 */
async function touch(form, { name, value }) {
  const body = fieldsOf(form);
  body.set(name, value);
  const html = await fetch(form.action, { method: "POST", body }).then(
    (reply) => reply.text(),
    () => "",
  );
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(form.id);
  // Signed out, or cut off: the plain way of sending shows why.
  if (!fresh) return form.submit();

  const tool = fieldsOf(form).get("tool");
  form.replaceChildren(...fresh.children);
  for (const control of form.querySelectorAll("input, button")) {
    if (control instanceof HTMLInputElement && control.name === "tool") control.checked = control.value === tool;
    if (control instanceof HTMLButtonElement && control.name === name && control.value === value) {
      control.focus({ preventScroll: true });
    }
  }
}

const form = document.getElementById("set-up");
if (form instanceof HTMLFormElement) {
  let waiting = 0;
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    const isTouch = button.closest("[data-touches]") !== null;
    if (!isTouch && waiting === 0) return;
    event.preventDefault();
    if (isTouch) {
      waiting += 1;
      queue = queue.then(() => touch(form, button)).finally(() => (waiting -= 1));
    } else {
      // The position is not in the form until the last touch has come back.
      const twin = () => [...form.querySelectorAll("button")].find(({ name }) => name === button.name);
      queue = queue.then(() => form.requestSubmit(twin()));
    }
  });
}
