// Merging two cases, or keeping them apart.

import { correct } from "./page.js";
import { onVerdict } from "./verdicts.js";

onVerdict((choice) => correct({ choice, seen: Number(document.querySelector(".decide").dataset.seen) }));
