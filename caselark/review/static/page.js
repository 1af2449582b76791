// What every page has: single-key commands, notices, requests and undo.

export const byId = (id) => document.getElementById(id);
const root = document.body.dataset.root;

/** Small values that outlive a page but not its tab, kept apart for each run of the server. */
export const memory = {
  get: (name) => JSON.parse(sessionStorage.getItem(root + name)),
  set: (name, value) => sessionStorage.setItem(root + name, JSON.stringify(value)),
  take(name) {
    const value = this.get(name);
    sessionStorage.removeItem(root + name);
    return value;
  },
};

/** Levels and notes that are not saved, by the address of their case. */
export const drafts = {
  all: () => memory.get("drafts") ?? {},
  set(path, draft) {
    memory.set("drafts", { ...this.all(), [path]: draft ?? undefined });
  },
};

/** The server's answer. A failure has `error`, and a clash with another tab `history` too. */
export async function post(address, body = {}) {
  try {
    const response = await fetch(new URL(address, location.origin + root), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return isJson ? await response.json() : { error: await response.text() };
  } catch {
    return { error: "caselark does not answer. Start it again and open its new link." };
  }
}

/** A page of this server as a document, or nothing if it does not answer. */
export async function fetchPage(address) {
  const text = await fetch(address).then((response) => response.text(), () => "");
  return text ? new DOMParser().parseFromString(text, "text/html") : null;
}

export function showFault(message) {
  Object.assign(byId("fault"), { textContent: message ?? "", hidden: !message });
}

/** Set from a request until its page has gone, so that one key press decides one case. */
let busy = false;

/** Runs an action that gives an answer with `go` when it has worked. */
export async function act(action) {
  if (busy) return;
  busy = true;
  const answer = await action();
  if (!answer?.go) {
    busy = false;
    return;
  }
  memory.set("notice", answer.message ?? "");
  location.assign(answer.go);
}

/** Shows what happened elsewhere. Tells whether the reviewer chose to save theirs after it. */
export function overtaken(answer, mayReplace) {
  const dialog = byId("overtaken");
  byId("overtaken-history").innerHTML = answer.history;
  byId("replace").hidden = !mayReplace;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "replace"), { once: true });
  });
}

const undoable = () => memory.get("undoable") ?? [];

function setUndoable(entries) {
  memory.set("undoable", entries);
  byId("undo").disabled = !entries.length;
}

/** `by` is the address that takes back an entry of this kind. */
export function keepForUndo(by, number) {
  setUndoable([...undoable(), { by, number, search: location.search }]);
}

async function undo({ by, number, search }) {
  const answer = await post(`${by}${search}`, { number });
  if (answer.go || answer.history || answer.stale) {
    setUndoable(undoable().filter((done) => done.by !== by || done.number !== number));
  }
  if (answer.history) await overtaken(answer, false);
  else showFault(answer.error && `Not undone: ${answer.error}`);
  if ("note" in answer) drafts.set(answer.go.split("?")[0], answer);
  return answer;
}

/** Saves what is said of this page's pair or products. If another got there first, shows theirs. */
export async function correct(said) {
  const answer = await post(location.href, said);
  showFault(answer.error && `Not saved: ${answer.error}`);
  if (answer.correction) keepForUndo("undo-correction", answer.correction);
  if (answer.stale) {
    memory.set("fault", byId("fault").textContent);
    location.reload();
  }
  return answer;
}

/** Commands that belong to no one control. Those that do are named by `aria-keyshortcuts`. */
export const commands = {
  f: () => step(document.querySelectorAll(".narrative mark"), 1),
  b: () => step(document.querySelectorAll(".narrative mark"), -1),
};

export function step(elements, by) {
  const all = [...elements];
  const at = all.indexOf(document.activeElement);
  all.at(at < 0 ? Math.min(by, 0) : (at + by) % all.length)?.focus();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const field = event.target.matches("input:not([type=checkbox]), textarea, select");
  if (field && event.key === "Escape") event.target.blur();
  if (field && !event.target.hasAttribute("data-passes-keys")) return;
  const key = event.key.toLowerCase();
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  // Left to itself, a list would take any other letter for the start of an option.
  if (control || commands[key] || (field && /^\p{L}$/u.test(key))) event.preventDefault();
  if (!control) commands[key]?.();
  else if (control.matches("input, select")) control.focus({ preventScroll: Boolean(control.closest(".decide")) });
  else if (!event.repeat && !busy && !control.closest("[hidden]")) control.click();
}

/** Other pages lead back to the queue and the place in it that the reviewer left. */
export function keepPlace() {
  const link = document.querySelector('.top [aria-keyshortcuts="q"]');
  if (link.hasAttribute("data-place")) memory.set("place", link.href);
  else link.href = memory.get("place") ?? link.href;
}

function listDrafts() {
  const others = Object.entries(drafts.all()).filter(([path]) => path !== location.pathname);
  for (const [path, { id }] of others) {
    byId("drafts").append(" ", Object.assign(document.createElement("a"), { href: path, textContent: id || "no id" }));
  }
  byId("drafts").hidden = !others.length;
}

keepPlace();
listDrafts();
document.addEventListener("keydown", onKey);
document.addEventListener("click", (event) => {
  const { undo: verdict, undoCorrection } = event.target.dataset;
  const [by, number] = [verdict ? "undo" : "undo-correction", Number(verdict ?? undoCorrection)];
  if (number) act(() => undo({ by, number, search: location.search }));
  if (event.target.closest("#print")) print();
});
byId("keys").addEventListener("click", () => byId("help").showModal());
byId("undo").addEventListener("click", () => act(() => undo(undoable().at(-1))));
byId("undo").disabled = !undoable().length;
byId("notice").textContent = byId("notice").title = memory.take("notice") ?? "";
showFault(memory.take("fault"));
// A page that the Back button brings out of the browser's memory would be out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
