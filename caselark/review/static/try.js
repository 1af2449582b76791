// The box for any narrative, judged as it is typed.

import { byId, post, showFault } from "./page.js";

const form = byId("try");
let asked = 0;
let timer;

async function judge() {
  const ticket = ++asked;
  const posted = Object.fromEntries(new FormData(form));
  const answer = posted.text.trim() ? await post("try", posted) : {};
  if (ticket !== asked) return;
  showFault(answer.error);
  byId("result").innerHTML = answer.html ?? "";
  // A phrase belongs to the language that the text was read in.
  byId("phrase").dataset.language = answer.language ?? posted.language;
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(judge, 200);
});
document.addEventListener("ruleschanged", (event) => {
  event.preventDefault(); // a reload would lose the text
  judge();
});
