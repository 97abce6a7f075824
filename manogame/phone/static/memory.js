// What the browser keeps between visits. All its tabs share it.

/** @type {Map<string, string>} Takes the place of storage in a browser that forbids it. */
const makeshift = new Map();

/** Where the table's address begins. */
export const path = document.body.dataset.link ?? "";
export const KEY = `key ${path.toLowerCase()}`;
/** The last finished game's number, and how far this phone has got through its end screens. */
export const SEEN = `seen ${path.toLowerCase()}`;

/** @param {string} name */
export function recall(name) {
  try {
    return makeshift.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    makeshift.set(name, value);
  }
}
