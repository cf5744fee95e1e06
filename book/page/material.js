// A lesson's shaders and exercises, as tools/book/programs.py publishes them. They are fetched when first needed.
import { getJson } from "../player/download.js";
import { Edits, fingerprint } from "./edits.js";

export class Material {
  static #loaded = new Map();

  static async of(lesson) {
    if (!Material.#loaded.has(lesson)) {
      const published = await getJson(new URL(`../play/${lesson}.material.json`, import.meta.url));
      Material.#loaded.set(lesson, new Material(lesson, published));
    }
    return Material.#loaded.get(lesson);
  }

  constructor(lesson, { shaders, exercises, tolerance }) {
    Object.assign(this, { lesson, shaders, exercises, tolerance });
    this.chapterEdits = new Edits(lesson, "chapter", shaders);
  }

  exerciseEdits(name) {
    return new Edits(this.lesson, `exercise-${name}`, { ...this.shaders, ...this.exercises[name].given });
  }

  linkEdits(shaders) {
    return new Edits(this.lesson, `link-${fingerprint(JSON.stringify(shaders))}`, { ...this.shaders, ...shaders });
  }

  /** The copies that are always there. */
  get copies() {
    return [this.chapterEdits, ...Object.keys(this.exercises).map((name) => this.exerciseEdits(name))];
  }

  /** Those of the shaders that are not the lesson's own. */
  differing(shaders) {
    return Object.fromEntries(Object.entries(shaders).filter(([path, text]) => text !== this.shaders[path]));
  }
}
