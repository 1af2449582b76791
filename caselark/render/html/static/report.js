
// The one-file report's search and filters. A search is read as review/search.py reads it.

const filters = document.getElementById("filters");
const inflections = Object.entries(JSON.parse(filters.dataset.inflections));
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/(?<=[a-z])[\u0300-\u036f]+/g, "").normalize("NFC");
const wordsOf = (text) => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const plainId = (id) => id.trim().replace(/^0+(?=.)/, "");

function forms(word) {
  const others = inflections.flatMap(([pattern, each]) => {
    const groups = word.match(`^(?:${pattern})$`)?.slice(1);
    return groups ? each.replace(/\{(\d)\}/g, (_, at) => groups[at]).split(" ") : [];
  });
  return [word, ...others];
}

/** For each term, the strings of which a report's `searchable` text must hold one. */
function terms(typed) {
  return [...typed.replace(/[“”]/g, '"').matchAll(/"([^"]*)"|([^\s"]+)/g)].flatMap(([, phrase, bare]) => {
    const words = wordsOf(phrase ?? bare);
    if (!words.length) return [];
    if ((phrase ?? bare).endsWith("*")) return [[` ${words.join(" ")}`]];
    return [(bare && words.length === 1 ? forms(words[0]) : [words.join(" ")]).map((form) => ` ${form} `)];
  });
}

const searchable = (entry) =>
  [...entry.querySelectorAll(".narrative, .coded")].map((part) => ` ${wordsOf(part.textContent).join(" ")} `).join("|");

/** Each element's first reading, which a filter may since have changed or which is slow to make. */
const kept = new Map();
const once = (element, read) => kept.get(element) ?? kept.set(element, read(element)).get(element);

function filter() {
  const { words, level, serious } = filters.elements;
  const typed = words.value.trim();
  const wanted = terms(typed);
  const passes = ({ dataset }) => [dataset.level, ""].includes(level.value) && (!serious.checked || "serious" in dataset);
  const isNamed = (id) => !typed || plainId(id) === plainId(typed);
  const says = (text) => wanted.length > 0 && wanted.every((term) => term.some((form) => text.includes(form)));

  for (const pile of document.querySelectorAll(".pile")) {
    let [shown, named] = [0, 0];
    for (const entry of pile.querySelectorAll(".entry")) {
      entry.hidden = !(passes(entry) && (isNamed(entry.dataset.id) || says(once(entry, searchable))));
      shown += !entry.hidden;
    }
    for (const list of pile.querySelectorAll(".ids")) {
      const all = once(list, () => list.textContent.split("\n").slice(0, -1));
      const ids = passes(list) ? all.filter(isNamed) : [];
      list.textContent = ids.map((id) => `${id}\n`).join("");
      named += ids.length;
    }
    const filtered = typed || level.value || serious.checked;
    const outOf = (count) => (filtered ? `${count.toLocaleString("en")} of ` : "");
    pile.querySelector(".passing").textContent = outOf(shown + named);
    for (const rest of pile.querySelectorAll(".rest")) {
      rest.querySelector(".passing").textContent = outOf(named);
      rest.querySelector(".unsearched").hidden = !typed;
    }
    if (typed && shown + named) pile.open = true;
  }
}

filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("input", filter);
