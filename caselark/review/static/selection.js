// The words that are selected in a narrative.

const WORD_END = /[\p{L}\p{N}]*$/u;
const WORD_START = /^[\p{L}\p{N}]*/u;

/** The narrative's text and the selected span in it, widened to whole words. */
function span() {
  const selection = getSelection();
  if (selection.isCollapsed || document.querySelector("dialog[open]")) return null;
  const range = selection.getRangeAt(0);
  const narrative = range.startContainer.parentElement?.closest(".narrative");
  if (!narrative || !range.toString().trim()) return null;
  const before = new Range();
  before.setStart(narrative, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const [text, words] = [narrative.textContent, range.toString()];
  let start = before.toString().length + words.length - words.trimStart().length;
  let end = start + words.trim().length;
  start -= text.slice(Math.max(0, start - 40), start).match(WORD_END)[0].length;
  end += text.slice(end, end + 40).match(WORD_START)[0].length;
  return { text, start, end, box: range.getBoundingClientRect() };
}

/** The same, with an offer of what to do with it shown just below. */
export function selected(offer) {
  const found = span();
  offer.hidden = !found;
  if (!found) return null;
  const left = Math.min(found.box.left, document.documentElement.clientWidth - offer.offsetWidth - 8);
  offer.style.left = `${left + scrollX}px`;
  offer.style.top = `${found.box.bottom + scrollY + 8}px`;
  return found;
}
