// The series and the signals: a choice applies at once, and keeps the focus.

import { byId, memory } from "./page.js";

const form = byId("asked");
form.elements[memory.take("chose")]?.focus();
form.addEventListener("change", (event) => {
  memory.set("chose", event.target.name);
  if (event.target.name === "definition" && form.elements.product) form.elements.product.value = "";
  form.submit();
});
