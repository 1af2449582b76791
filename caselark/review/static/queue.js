// The queue: filters apply as they change, and the focus stays where it is.

import { act, byId, fetchPage, keepPlace, post, showFault } from "./page.js";
import { links } from "./rows.js";

const form = byId("filters");
let asked = 0;
let timer;

async function refresh() {
  clearTimeout(timer);
  const ticket = ++asked;
  const address = `?${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
  const page = await fetchPage(address);
  if (ticket !== asked) return;
  if (!page?.getElementById("results")) {
    return showFault(page?.querySelector("main h1")?.textContent ?? "caselark does not answer.");
  }
  showFault(null);
  for (const part of ["#results", ".piles", ".heading", ".top nav"]) {
    document.querySelector(part).replaceWith(page.querySelector(part));
  }
  // Each definition has levels of its own.
  if (document.activeElement !== form.elements.level) form.elements.level.replaceWith(page.querySelector("[name=level]"));
  history.replaceState(null, "", address);
  keepPlace();
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, 150);
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await refresh();
  links()[0]?.focus();
});
// Browsers differ in whether Esc empties a search box, and in whether they say so.
form.elements.q.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.preventDefault();
  event.target.value = "";
  refresh();
});
document.addEventListener("click", (event) => {
  const { draw } = event.target.dataset;
  if (!draw) return;
  act(async () => {
    const answer = await post(draw);
    showFault(answer.error);
    return answer;
  });
});
const place = document.querySelector(".queue a[data-place]");
place?.focus();
place?.scrollIntoView({ block: "center" });
