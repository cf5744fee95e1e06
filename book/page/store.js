// What the browser keeps for the reader. docs/book.md gives the form, and tests/browser/stored/ a sample of it.
// The version is part of each key, so that a page never overwrites what a later version has stored.
const PREFIX = "point-to-planet:1:";
const unsaved = new Map(); // what the browser would not take, which lasts as long as the page

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise; // the storage is full, or the reader has forbidden it
  }
}

export function read(key) {
  return unsaved.has(key) ? unsaved.get(key) : attempt(() => localStorage.getItem(PREFIX + key), null);
}

/** A value of null removes the key. */
export function write(key, value) {
  const put = () =>
    value === null ? localStorage.removeItem(PREFIX + key) : localStorage.setItem(PREFIX + key, value);
  if (attempt(put, "refused") === "refused") unsaved.set(key, value);
  else unsaved.delete(key);
}

export function allIsKeptUnder(start) {
  return [...unsaved].every(([key, value]) => value === null || !key.startsWith(start));
}

export function keysUnder(start) {
  const stored = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start) && read(key) !== null).toSorted();
}

/** For changes made in another tab, or while this page waited behind Back. */
export function onOutsideChange(changed) {
  addEventListener("storage", changed);
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}
