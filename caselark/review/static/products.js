// Correcting a case's products. Each change is saved, and the page then shows what the server holds.

import { byId, correct, fetchPage } from "./page.js";
import { selected } from "./selection.js";
import { onVerdict } from "./verdicts.js";

const marking = byId("marking");
/** Changes wait their turn, since each must know the one before it. */
let turn = Promise.resolve();
const inTurn = (action) => (turn = turn.then(action));

function send(change) {
  const { seen, rulesVersion } = byId("account").dataset;
  return correct({ ...change, seen: Number(seen), rules_version: rulesVersion });
}

async function refresh() {
  const page = await fetchPage(location.href);
  if (!page?.getElementById("account")) return;
  const opened = [...document.querySelectorAll(".adds[aria-expanded=true]")].map((button) => button.id);
  const [focused, scrolled] = [document.activeElement.id, document.querySelector(".judgement").scrollTop];
  document.querySelector("main").replaceWith(page.querySelector("main"));
  document.querySelector(".verdicts button").ariaPressed = page.querySelector(".verdicts button").ariaPressed;
  for (const id of opened) byId(id)?.setAttribute("aria-expanded", true);
  document.querySelector(".judgement").scrollTop = scrolled;
  byId(focused)?.focus({ preventScroll: true });
}

function change(name, value, product) {
  inTurn(async () => {
    const answer = await send({ change: name, value, product });
    await refresh();
    byId("notice").textContent = answer.error ? "" : answer.message;
  });
}

const productOf = (control) => control.closest("[data-product]").dataset.product;
const marksOf = (control) =>
  [...document.querySelectorAll(".narrative mark")].filter((mark) => mark.dataset.name === control?.dataset.lights);

function light(event) {
  for (const mark of document.querySelectorAll(".lit")) mark.classList.remove("lit");
  for (const mark of marksOf(event.target.closest?.("[data-lights]"))) mark.classList.add("lit");
}

document.addEventListener("mouseover", light);
document.addEventListener("focusin", light);
document.addEventListener("change", ({ target }) => change(target.name, target.value, productOf(target)));
document.addEventListener("click", ({ target }) => {
  const adds = target.closest(".adds");
  if (adds) adds.ariaExpanded = adds.ariaExpanded === "false";
  else if (target.matches("[aria-expanded=true] ~ .chip")) change(target.name, target.value, productOf(target));
  else if (target.matches("[data-lights]")) marksOf(target)[0]?.scrollIntoView({ block: "center" });
});
document.addEventListener("selectionchange", () => selected(marking));
marking.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the selection
marking.addEventListener("click", (event) => {
  const [button, span] = [event.target.closest("button"), selected(marking)];
  if (!button || !span) return;
  getSelection().removeAllRanges();
  change(button.name, span.text.slice(span.start, span.end).replace(/^[.,;:]+|[.,;:]+$/g, ""));
});
onVerdict(() => inTurn(() => send({ change: "check" })));
