// The buttons that decide and move on. A press that comes soon after the last was meant for the last page.

import { act, memory } from "./page.js";

const PAUSE = 800;
const buttons = document.querySelectorAll(".verdicts button");
let pause = null;

export function setPause(on) {
  clearTimeout(pause);
  pause = on ? setTimeout(setPause, PAUSE, false) : null;
  for (const button of buttons) button.ariaDisabled = on;
}

/** `decide` takes a button's value, and gives the server's answer. */
export function onVerdict(decide) {
  async function decided(value) {
    const answer = await decide(value);
    memory.set("moved on", Boolean(answer.go && answer.message));
    return answer;
  }
  for (const button of buttons) {
    button.addEventListener("click", () => (pause ? setPause(true) : act(() => decided(button.value))));
  }
}

setPause(memory.take("moved on") ?? false);
