// People's names: kept from the browser's translation, and shortened so that they still differ.

const LETTER = "\\p{L}\\p{N}";

/** @type {RegExp | null} Its groups are the character before a name, and the name. */
let anyName = null;

/** @param {string[]} names */
export function learnNames(names) {
  const longestFirst = [...names].sort((one, other) => other.length - one.length);
  const literal = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = `(^|[^${LETTER}])(${literal.join("|")})(?![${LETTER}])`;
  anyName = names.length > 0 ? new RegExp(pattern, "u") : null;
}

/** @param {string} name */
export function nameTag(name) {
  const tag = document.createElement("bdi");
  tag.setAttribute("translate", "no");
  tag.textContent = name;
  tag.title = name;
  return tag;
}

/**
 * A sentence as nodes, with a tag round each name in it.
 * @param {string} sentence
 */
export function withNames(sentence) {
  const pieces = anyName ? sentence.split(anyName) : [sentence];
  return pieces.map((piece, index) => (index % 3 === 2 ? nameTag(piece) : piece));
}

/**
 * Gives each name tag in a list the longest form that it has room for.
 * @param {HTMLElement} list
 */
export function shortenNames(list) {
  const tags = [...list.querySelectorAll("bdi")];
  const names = tags.map((tag) => tag.title);
  for (const tag of tags) {
    for (const form of forms(tag.title, names)) {
      tag.textContent = form;
      if (tag.scrollWidth <= tag.clientWidth) break;
    }
  }
}

/**
 * Ever shorter forms of a name. Each keeps its start, and the letters that tell it from the others.
 * @param {string} name
 * @param {string[]} names
 */
function* forms(name, names) {
  const letters = [...name];
  const marks = [0, ...names.map((other) => firstDifference(letters, [...other]))];
  const start = (/** @type {number} */ length) => cut(letters, (index) => index < length);
  for (let length = letters.length; length > Math.max(...marks); length--) yield start(length);
  for (let run = Math.max(...marks); run > 0; run--) {
    yield cut(letters, (index) => marks.some((mark) => index >= mark && index < mark + run));
  }
}

/**
 * It is 0 for a name that is all the start of the other, and never a space.
 * @param {string[]} letters
 * @param {string[]} others
 */
function firstDifference(letters, others) {
  const index = letters.findIndex((letter, at) => letter !== others[at]);
  return index < 0 ? 0 : index + Number(letters[index] === " ");
}

/**
 * @param {string[]} letters
 * @param {(index: number) => boolean} isKept
 */
function cut(letters, isKept) {
  const marked = letters.map((letter, index) => (isKept(index) ? letter : "…"));
  return marked.join("").replace(/ ?…+ ?/g, "…");
}
