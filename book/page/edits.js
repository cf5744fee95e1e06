// The reader's edits to shaders. Each is stored under a fingerprint of the text that it began from. So when the course
// changes that file, the edit is no longer applied, and nothing can overwrite it.
import { allIsKeptUnder, keysUnder, read, write } from "./store.js";

/** FNV-1a, 32 bits, over UTF-8. */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function editsAreKept() {
  return allIsKeptUnder("edit:");
}

function askBeforeLosingEdits(leaving) {
  if (!editsAreKept()) leaving.preventDefault();
}

/** One copy of a lesson's shaders: the chapter's, an exercise's or a shared link's. */
export class Edits {
  #keys;

  /** `given` maps each path to its text before any edit. */
  constructor(lesson, copy, given) {
    this.given = given;
    const key = ([path, text]) => [path, `edit:${lesson}:${copy}:${fingerprint(text)}:${path}`];
    this.#keys = new Map(Object.entries(given).map(key));
  }

  get keys() {
    return [...this.#keys.values()];
  }

  get edited() {
    return [...this.#keys.keys()].filter((path) => this.text(path) !== this.given[path]);
  }

  get shaders() {
    return Object.fromEntries([...this.#keys.keys()].map((path) => [path, this.text(path)]));
  }

  text(path) {
    return read(this.#keys.get(path)) ?? this.given[path];
  }

  set(path, text) {
    write(this.#keys.get(path), text === this.given[path] ? null : text);
    if (!editsAreKept()) addEventListener("beforeunload", askBeforeLosingEdits);
  }
}

export function hasEdits(lesson, copy = "") {
  return keysUnder(`edit:${lesson}:${copy && `${copy}:`}`).length > 0;
}

/** The lesson's stored texts that none of these copies uses. */
export function earlierTexts(lesson, copies) {
  const inUse = new Set(copies.flatMap((copy) => copy.keys));
  const described = (key) => {
    const [, , copy, , path] = key.split(":");
    return { copy, path, text: read(key), discard: () => write(key, null) };
  };
  return keysUnder(`edit:${lesson}:`)
    .filter((key) => !inUse.has(key))
    .map(described);
}
