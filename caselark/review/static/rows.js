// A list whose rows each lead to a page: by a click anywhere in one, or by J and K.

import { commands, step } from "./page.js";

export const links = () => document.querySelectorAll(".queue .id a");

document.addEventListener("click", (event) => {
  if (event.target.closest("a") || !getSelection().isCollapsed) return;
  event.target.closest(".queue tbody tr")?.querySelector("a").click();
});
commands.j = () => step(links(), 1);
commands.k = () => step(links(), -1);
