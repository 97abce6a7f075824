// The book, which opens over any screen: the rules, the turns so far, and the score.

import { card } from "./art.js";
import { byId, make } from "./dom.js";
import { withNames } from "./names.js";

const PAGES = ["rules", "log", "evening"];
const book = /** @type {HTMLDialogElement} */ (byId("help"));
const openers = [...document.querySelectorAll("button")].filter((each) => each.dataset.opens);

for (const button of openers) button.addEventListener("click", () => open(button.dataset.opens));

/** @param {string | undefined} page */
function open(page) {
  for (const id of PAGES) byId(id).hidden = id !== page;
  for (const tab of openers.filter((each) => book.contains(each))) {
    tab.setAttribute("aria-pressed", String(tab.dataset.opens === page));
  }
  if (!book.open) book.showModal();
  byId("pages").scrollTop = 0;
}

export function closeBook() {
  book.close();
}

/** @param {State} state */
export function fillBook({ screen }) {
  const turns = (screen.table?.log ?? []).map((line) => make("li", "", ...withNames(line)));
  const lines = screen.help.sections.flatMap(([heading, text]) => [
    make("h2", "", heading),
    make("p", "", text),
  ]);
  const rules = screen.help.cards.map((each) => make("li", "", card(each), each.rule));
  byId("facts").textContent = screen.table?.facts ?? "";
  byId("turns").replaceChildren(...turns.reverse());
  byId("rule-sections").replaceChildren(...lines);
  byId("card-rules").replaceChildren(...rules);
}
