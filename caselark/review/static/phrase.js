// From missed words to a saved phrase: select, pick the finding, see the effect, save.

import { byId, memory, post } from "./page.js";
import { selected } from "./selection.js";

const dialog = byId("phrase");
const form = dialog.querySelector("form");
const { phrase, finding, example } = form.elements;
const [offer, effect, preview, save] = ["selection", "effect", "phrase-preview", "phrase-save"].map(byId);
const AROUND = 4; // words on either side of a phrase in its first example
const oneLine = (text) => text.replace(/\s+/g, " ").trim();
let exampleEdited = false;
let asked = 0;

/** The text and span of words that were typed, as `selected` gives them. */
function typed() {
  const words = oneLine(phrase.value).toLowerCase();
  for (const narrative of document.querySelectorAll(".narrative")) {
    const text = oneLine(narrative.textContent);
    const start = text.toLowerCase().indexOf(words);
    if (words && start >= 0) return { text, start, end: start + words.length };
  }
  return null;
}

/** A few words of the clause around a span: enough for a test, too few to tell a story. */
function clause({ text, start, end }) {
  const before = text.slice(Math.max(0, start - 200), start).split(/[.,;:!?\n]/).at(-1);
  const after = text.slice(end, end + 200).split(/[.,;:!?\n]/)[0];
  const kept = [before.split(" ").slice(-AROUND - 1), after.split(" ").slice(0, AROUND + 1)];
  return oneLine(kept[0].join(" ") + text.slice(start, end) + kept[1].join(" "));
}

function forgetEffect() {
  asked++;
  effect.replaceChildren();
  [preview.hidden, save.hidden] = [false, true];
}

function open() {
  const span = selected(offer);
  form.reset();
  forgetEffect();
  exampleEdited = false;
  if (span) {
    phrase.value = oneLine(span.text.slice(span.start, span.end)).replace(/^[.,;:]+|[.,;:]+$/g, "");
    example.value = clause(span);
  }
  offer.hidden = true;
  dialog.showModal();
  (span ? finding : phrase).focus();
}

function tell(message, className) {
  effect.replaceChildren(Object.assign(document.createElement("p"), { textContent: message, className }));
}

/** The answer, or nothing if it failed or the form has changed meanwhile. */
async function send(address, waiting) {
  const ticket = ++asked;
  tell(waiting, "quiet");
  const answer = await post(address, { ...Object.fromEntries(new FormData(form)), language: dialog.dataset.language });
  if (ticket !== asked) return null;
  if (answer.error) tell(answer.error[0].toUpperCase() + answer.error.slice(1), "banner fault");
  return answer.error ? null : answer;
}

form.addEventListener("input", (event) => {
  forgetEffect();
  exampleEdited ||= event.target === example;
  if (event.target !== phrase || exampleEdited) return;
  const span = typed();
  example.value = span ? clause(span) : phrase.value;
});
finding.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !finding.value) return;
  event.preventDefault();
  form.requestSubmit();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const answer = await send("phrase/preview", "Judging the reports again…");
  if (!answer) return;
  effect.innerHTML = answer.html;
  [preview.hidden, save.hidden] = [true, false];
  save.focus();
});
save.addEventListener("click", async () => {
  form.inert = true;
  const answer = await send("phrase", "Saving…");
  form.inert = false;
  if (!answer) return;
  dialog.close();
  byId("notice").textContent = answer.message;
  if (document.dispatchEvent(new Event("ruleschanged", { cancelable: true }))) {
    memory.set("notice", answer.message);
    location.reload();
  }
});
document.addEventListener("selectionchange", () => selected(offer));
for (const button of [offer, byId("add-phrase")]) {
  button.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the selection
  button.addEventListener("click", open);
}
byId("phrase-cancel").addEventListener("click", () => dialog.close());
