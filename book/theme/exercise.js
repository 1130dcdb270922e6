// The exercise to try on the spot. It knows no rules: the REST service poses, draws and marks it.

/** @typedef {{name: string, label: string, x?: number, y?: number}} Pick */
/** @typedef {{svg: string, width: number, height: number, description: string, status: string, picks: Pick[], complete: string | null}} Board */
/** @typedef {{position: string, options: string[], labels: string[]}} Part */
/** @typedef {{game: string, rules: object, kind: string, prompt: string, parts?: Part[], source: object}} Task */

const app = document.body.dataset.app;
const TONES = new Map([["correct", "good"], ["partial", "warn"]]);
/** The distance between a board's sites, in its own units. */
const PITCH = 100;
/** More options than this are a list to open rather than buttons. */
const MOST_BUTTONS = 8;

/** The service's own account of what was wrong with a request. */
class Refusal extends Error {}

/** Settles when no control is being pressed. Redrawing before that would move it from under the pointer. */
let released = Promise.resolve();
const PRESS_ENDS = ["pointerup", "mouseup", "pointercancel", "contextmenu"];

/** @param {Event} event */
function holdStill({ target }) {
  // An open list keeps the end of the press to itself.
  if (!(target instanceof Element) || !target.closest("a, button, label, summary") || target.closest("select")) return;
  released = new Promise((resolve) => {
    const press = new AbortController();
    const end = () => {
      press.abort();
      // The click comes after the release, and must still find its control.
      setTimeout(resolve);
    };
    for (const name of PRESS_ENDS) addEventListener(name, end, { capture: true, signal: press.signal });
  });
}

// A tap ends with a press of the mouse as well, and that is when the answer box loses the focus.
for (const name of ["pointerdown", "mousedown"]) addEventListener(name, holdStill, { capture: true });

/**
 * @param {string} path
 * @param {object} body
 */
async function post(path, body) {
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang };
  const response = await fetch(`${app}api/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body), credentials: "omit" });
  const reply = await response.json();
  await released;
  if (!response.ok) throw new Refusal(reply.detail ?? reply.title);
  return reply;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} id */
function template(id) {
  return /** @type {HTMLTemplateElement} */ (document.querySelector(`template#${id}`)).content.cloneNode(true);
}

/** @param {Board} board */
function picture({ svg, width, height, description }) {
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: description, width, height });
  const frame = make("div", { className: "picture" }, image);
  frame.style.width = `${Math.min(width * 0.7, (460 * width) / height)}px`;
  return frame;
}

/** Holds a board, and keeps the keyboard's place while that is redrawn. */
const newTable = () => make("div", { className: "table", tabIndex: -1 });

/** @param {HTMLElement} box */
function begin(box) {
  const { exercise, level, preset } = box.dataset;
  box.lastElementChild?.before(template("exercise"));
  const form = /** @type {HTMLFormElement} */ (box.querySelector("form"));
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (form.querySelector(selector));
  const input = /** @type {HTMLInputElement} */ (part("input"));
  const [boards, notice] = [part(".boards"), part(".notice")];
  const lineTable = newTable();
  /** @type {Task | undefined} */
  let task;
  let isMidMove = false;
  let queue = Promise.resolve();

  /** One thing at a time, so that quick touches arrive in order. @param {() => Promise<unknown>} action */
  function act(action) {
    const attempt = async () => {
      await released;
      say("");
      // With no task yet, any button asks for one again.
      await (task ? action() : pose(preset ? { preset } : { level: Number(level) }));
    };
    const turn = queue.then(attempt).catch(async (error) => {
      await released;
      say(error instanceof Refusal ? error.message : `${form.dataset.unreachable}`, "bad");
    });
    [queue, boards.ariaBusy] = [turn, "true"];
    void turn.then(() => queue === turn && (boards.ariaBusy = null));
  }

  /** @param {string} text */
  function say(text, tone = "info") {
    notice.className = `notice ${tone}`;
    notice.textContent = text;
  }

  const ask = (/** @type {string} */ route, more = {}) => post(`exercises/${exercise}/${route}`, { ...task?.source, ...more });

  /** @param {object} source */
  async function pose(source) {
    const posed = /** @type {Task} */ (await post(`exercises/${exercise}/pose`, source));
    [task, input.value] = [posed, ""];
    part(".prompt").textContent = posed.prompt;
    part(".typed").hidden = part("[data-do=undo]").hidden = Boolean(posed.parts);
    if (posed.parts) {
      boards.replaceChildren(...(await Promise.all(posed.parts.map((one, index) => question(posed, one, index)))));
    } else {
      await draw();
      boards.replaceChildren(lineTable);
    }
  }

  /**
   * Shows a board with a button on whatever may be touched after `picked`.
   * @param {HTMLElement} table
   * @param {Board} board
   * @param {string[]} picked
   * @param {(picked: string[]) => Promise<unknown>} redraw
   * @param {(move: string) => unknown} play
   */
  function lay(table, board, picked, redraw, play) {
    const button = (/** @type {string} */ label, /** @type {() => unknown} */ action) =>
      make("button", { type: "button", className: "button", textContent: label, onclick: () => act(async () => action()) });
    const [frame, named] = [picture(board), make("p", { className: "row picks" })];
    for (const { name, label, x, y } of board.picks) {
      const touch = button(label, () => redraw([...picked, name]));
      if (x === undefined || y === undefined) {
        named.append(touch);
        continue;
      }
      frame.append(Object.assign(touch, { className: picked.length ? "target" : "", textContent: "", ariaLabel: label, value: name }));
      const across = (/** @type {number} */ units) => `${(100 * units) / board.width}%`;
      Object.assign(touch.style, { left: across(x), top: `${(100 * y) / board.height}%`, width: across(PITCH) });
    }
    const { complete } = board;
    if (complete) named.append(button(`${form.dataset.done}`, () => play(complete)));
    if (picked.length) named.append(button(`${form.dataset.cancel}`, () => redraw([])));
    const hadFocus = table.contains(document.activeElement);
    table.replaceChildren(frame, make("p", {}, board.status), named);
    if (hadFocus) table.focus({ preventScroll: true });
  }

  /**
   * @param {Task} posed
   * @param {Part} question
   * @param {number} index
   */
  async function question({ game, rules }, { position, options, labels }, index) {
    /** @type {(picked: string[]) => Promise<{board: Board, legal_moves: string[]}>} */
    const look = (picked) => post(`games/${game}/replay`, { rules, position, picked });
    const { board: start, legal_moves: moves } = await look([]);
    const isAMove = moves.length > 0 && moves.every((move) => options.includes(move));
    const [table, name] = [newTable(), `part-${index}`];
    const choice = (/** @type {string} */ value, /** @type {number} */ place) =>
      make("label", { className: "check boxed" }, make("input", { type: "radio", name, value, required: true }), labels[place]);
    const list = () => make("select", { name, required: true }, new Option(), ...options.map((value, place) => new Option(labels[place], value)));
    const control =
      options.length > MOST_BUTTONS
        ? make("label", { className: "field" }, `${isAMove ? form.dataset.choose : `${form.dataset.position} ${index + 1}`}`, list())
        : make("div", { className: "row" }, ...options.map(choice));

    /** @param {string[]} picked */
    async function redraw(picked) {
      const board = picked.length ? (await look(picked)).board : { ...start, picks: isAMove ? start.picks : [] };
      /** The move stays marked, and another can be begun over it. @param {string} move */
      const choose = (move) => {
        /** @type {RadioNodeList} */ (form.elements.namedItem(name)).value = move;
        lay(table, { ...start, svg: board.svg }, [], redraw, choose);
      };
      if (board.complete && board.picks.length === 0) choose(board.complete);
      else lay(table, board, picked, redraw, choose);
    }
    control.addEventListener("change", () => void redraw([]));
    await redraw([]);
    return make("fieldset", {}, make("legend", {}, `${form.dataset.position} ${index + 1}`), table, control);
  }

  /**
   * @param {string[]} picked
   * @returns {Promise<void>}
   */
  async function draw(picked = []) {
    const { board, done, line } = /** @type {{board: Board, done: boolean, line: string[]}} */ (await ask("step", { answer: input.value, picked }));
    if (board.complete && board.picks.length === 0) return play(board.complete);
    isMidMove = picked.length > 0;
    lay(lineTable, done ? { ...board, picks: [] } : board, picked, draw, play);
    // The box holds only the reader's moves, so the defence's are told here.
    if (task?.kind === "play" && line.length) lineTable.append(make("p", {}, `${form.dataset.line} `, make("code", {}, line.join(" "))));
  }

  /** @param {string} move */
  function play(move) {
    input.value = `${input.value} ${move}`.trim();
    return draw();
  }

  /** @type {Record<string, () => Promise<unknown>>} */
  const actions = {
    another: () => pose({ level: Number(level ?? 1) }),
    solution: async () => say(`${form.dataset.oneBest} ${spelt((await ask("solution")).answer)}`),
    undo: () => {
      if (!isMidMove) input.value = input.value.replace(/\s*\S+\s*$/, "");
      return draw();
    },
  };

  /** An answer to choices, in the words of its buttons. @param {string} answer */
  function spelt(answer) {
    const words = answer.split(/[\s,]+/);
    return task?.parts?.map(({ options, labels }, index) => labels[options.indexOf(words[index])]).join(", ") ?? answer;
  }

  for (const [name, action] of Object.entries(actions)) part(`[data-do=${name}]`).addEventListener("click", () => act(action));
  input.addEventListener("change", () => act(draw));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act(async () => {
      const answer = task?.parts ? [...new FormData(form).values()].join(" ") : input.value;
      const { status, message } = await ask("check", { answer });
      say(message, TONES.get(status) ?? "bad");
    });
  });
  act(draw);
}

// A task is posed only for a reader who gets near it.
const approach = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      approach.unobserve(target);
      begin(/** @type {HTMLElement} */ (target));
    }
  },
  { rootMargin: "800px" },
);

for (const box of document.querySelectorAll(".try")) {
  if (app) approach.observe(box);
  else box.lastElementChild?.before(template("no-server"));
}
