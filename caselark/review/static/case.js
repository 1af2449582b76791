// Deciding a case. The page moves on only after the server has said that the decision is saved.

import { act, byId, drafts, keepForUndo, memory, overtaken, post, showFault } from "./page.js";
import { onVerdict, setPause } from "./verdicts.js";

const form = byId("decide");
const { level, note } = form.elements;
const shown = () => ({
  level: level.selectedOptions[0].hasAttribute("data-unchanged") ? null : level.value,
  note: note.value,
});
const opened = shown();
const levelOf = (kept) => Math.max(0, [...level.options].findLastIndex((option) => option.value === kept.level));

function show(kept) {
  note.value = kept.note;
  level.selectedIndex = levelOf(kept);
  keepDraft();
}

/** A level or note that was typed and not yet saved waits for the reviewer's return, marked so. */
function keepDraft() {
  const unsaved = level.selectedIndex !== levelOf(opened) || note.value !== opened.note;
  drafts.set(location.pathname, unsaved ? { ...shown(), id: form.dataset.id } : null);
  byId("unsaved").hidden = !unsaved;
  form.classList.toggle("unsaved", unsaved);
}

async function decide(verdict, stay = false, seen = Number(form.dataset.seen)) {
  const { address, rulesLevel, rulesVersion } = form.dataset;
  const answer = await post(address, {
    verdict,
    stay,
    seen,
    ...shown(),
    rules_level: rulesLevel,
    rules_version: rulesVersion,
  });
  if (answer.history) {
    if (await overtaken(answer, true)) return decide(verdict, stay, answer.seen);
    return { go: location.href };
  }
  showFault(answer.error && `Not saved: ${answer.error}`);
  if (answer.go) {
    drafts.set(location.pathname, null);
    keepForUndo("undo", answer.number);
  }
  return answer;
}

/** A digit picks the level of that rank, and again the next of that rank. 0 is no level. */
function pickLevel(event) {
  const ranked = [...level.options].filter((option) => option.dataset.rank === event.key);
  if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!ranked.length) return;
  ranked[(ranked.indexOf(level.selectedOptions[0]) + 1) % ranked.length].selected = true;
  level.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Ticks last while the tab does, so that a call outlives a look at another page. */
function keepTicks() {
  const boxes = [...document.querySelectorAll(".questions input")];
  const [name, question] = [`ticks ${location.pathname}`, (box) => box.closest("label").textContent];
  for (const box of boxes) {
    box.checked = memory.get(name)?.includes(question(box)) ?? false;
    box.addEventListener("change", () => memory.set(name, boxes.filter((one) => one.checked).map(question)));
  }
}

show(drafts.all()[location.pathname] ?? opened);
keepTicks();
form.addEventListener("input", () => {
  setPause(false);
  keepDraft();
});
level.addEventListener("keydown", pickLevel);
for (const field of [level, note]) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    field.blur(); // back to the keys that decide
  });
}
onVerdict(decide);
byId("save")?.addEventListener("click", () => act(() => decide(byId("save").value, true)));
byId("discard").addEventListener("click", () => show(opened));
byId("to-new")?.addEventListener("click", () => document.querySelector(".narrative .new").scrollIntoView());
