// Ties each finding to its cue, and each criterion to its words in the narrative.
// Listeners are on the document, so explanations that arrive later work too.

const tip = Object.assign(document.createElement("div"), { className: "tip", hidden: true });
tip.setAttribute("role", "tooltip");
document.body.append(tip);

/** The pieces of narrative within a span, given as "start end". */
function pieces(source, span) {
  if (!span) return [];
  const [start, end] = span.split(" ").map(Number);
  const { report } = source.closest("[data-report]").dataset;
  const texts = source.closest(".case-file").querySelectorAll(`.reading[data-report="${report}"] .narrative`);
  const narrative = texts[source.dataset.field];
  return [...narrative.querySelectorAll("[data-at]")].filter(
    (piece) => start <= Number(piece.dataset.at) && Number(piece.dataset.at) < end,
  );
}

function light(source) {
  for (const piece of document.querySelectorAll(".lit, .cue")) piece.classList.remove("lit", "cue");
  tip.hidden = true;
  if (!source) return;
  for (const piece of pieces(source, source.dataset.cue)) piece.classList.add("cue");
  for (const piece of pieces(source, source.dataset.span)) piece.classList.add("lit");
  if (source.matches("mark")) describe(source);
}

function describe(mark) {
  tip.textContent = mark.getAttribute("aria-description");
  tip.hidden = false;
  const line = [...mark.getClientRects()].at(-1);
  const left = Math.min(line.left, document.documentElement.clientWidth - tip.offsetWidth - 8);
  tip.style.left = `${Math.max(8, left) + scrollX}px`;
  tip.style.top = `${line.bottom + scrollY + 6}px`;
}

const sourceOf = (element) => element?.closest?.("[data-span]");

document.addEventListener("mouseover", (event) => {
  // While words are being selected, a tip would cover them.
  light(event.buttons ? null : (sourceOf(event.target) ?? sourceOf(document.activeElement)));
});
// Chromium starts no selection at the edge of an element that can take the focus.
document.addEventListener("mousedown", (event) => {
  const marks = event.target.closest?.(".reading")?.querySelectorAll("mark") ?? [];
  for (const mark of marks) mark.removeAttribute("tabindex");
  addEventListener("mouseup", () => marks.forEach((mark) => (mark.tabIndex = 0)), { once: true });
});
document.addEventListener("focusin", (event) => light(sourceOf(event.target)));
document.addEventListener("focusout", () => light(null));
document.addEventListener("keydown", (event) => event.key === "Escape" && light(null));
document.addEventListener("click", (event) => {
  const quote = event.target.closest(".quote[data-span]");
  if (!quote) return;
  event.preventDefault();
  const marks = pieces(quote, quote.dataset.span).map((piece) => piece.closest("mark"));
  const mark = marks.find((one) => one?.dataset.span === quote.dataset.span) ?? marks[0];
  mark.scrollIntoView({ block: "center" });
  mark.focus();
});
