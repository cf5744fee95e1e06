// Brings to life the exercises that tools/book/exercises.py sets out, and remembers the reader's progress.
import { element } from "../player/dom.js";
import { commandLine } from "../player/flags.js";
import { hasEdits } from "./edits.js";
import { mark } from "./marking.js";
import { Material } from "./material.js";
import { onOutsideChange, read, write } from "./store.js";

function figure([caption, pixels]) {
  const canvas = element("canvas", { width: pixels.width, height: pixels.height });
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return element("figure", {}, canvas, element("figcaption", {}, caption));
}

export class Exercise {
  #root;
  #lesson;
  #name;

  constructor(root, lab, placing) {
    this.#root = root;
    ({ lesson: this.#lesson, name: this.#name } = root.dataset);
    this.#hints.forEach((hint, index) => hint.addEventListener("toggle", () => hint.open && this.#sawHint(index + 1)));
    this.#part("start")?.addEventListener("click", () => this.#attempt(() => this.#start(lab, placing)));
    this.#part("check")?.addEventListener("click", () => this.#attempt(() => this.#check()));
    this.#part("done")?.addEventListener("change", ({ target }) =>
      this.#note("passed", target.checked ? "desktop" : null),
    );
    onOutsideChange(() => this.#showProgress());
    this.#showProgress();
    this.#hints.slice(0, this.#recall("hints") ?? 0).forEach((hint) => (hint.open = true));
  }

  #part(name) {
    return this.#root.querySelector(`.exercise-${name}`);
  }

  get #hints() {
    return [...this.#root.querySelectorAll(".exercise-hint")];
  }

  #recall(what) {
    return read(`${what}:${this.#lesson}:${this.#name}`);
  }

  #note(what, value) {
    write(`${what}:${this.#lesson}:${this.#name}`, value);
    this.#showProgress();
  }

  #sawHint(number) {
    if (!(number <= Number(this.#recall("hints")))) this.#note("hints", String(number));
  }

  #showProgress() {
    const passed = !!this.#recall("passed");
    const begun = hasEdits(this.#lesson, `exercise-${this.#name}`);
    this.#part("progress").textContent = passed ? "Passed" : begun ? "Started" : "";
    this.#root.classList.toggle("passed", passed);
    if (this.#part("done")) this.#part("done").checked = passed;
    this.#hints.forEach((hint, index) => (hint.hidden = index > Number(this.#recall("hints"))));
  }

  async #attempt(action) {
    try {
      await action();
    } catch (error) {
      this.#showVerdict("failed", error.message);
    }
  }

  async #start(lab, placing) {
    const material = await Material.of(this.#lesson);
    const { program, flags, files, to_edit: toEdit } = material.exercises[this.#name];
    const caption = `Exercise ${this.#part("title").textContent}`;
    placing.moveAfter(this.#part("place"));
    lab.workOn({ edits: material.exerciseEdits(this.#name), caption, paths: files, first: toEdit[0] });
    lab.showEditor(true);
    lab.run(program, commandLine(flags), { focus: false });
    lab.reveal();
  }

  async #check() {
    if (this.#root.dataset.verdict === "marking") return;
    this.#showVerdict("marking", "Marking…");
    const onView = (number, count) => this.#showVerdict("marking", `Drawing view ${number} of ${count}…`);
    const { summary, said, panels } = await mark(await Material.of(this.#lesson), this.#name, onView);
    if (!summary) this.#note("passed", "page");
    this.#showVerdict(
      summary ? "failed" : "passed",
      summary || "Passed: your picture matches in all three views.",
      said,
      panels,
    );
    this.#showProgress();
    this.#part("verdict").scrollIntoView({ block: "nearest" });
  }

  #showVerdict(verdict, summary, said = "", panels = {}) {
    this.#root.dataset.verdict = verdict;
    this.#part("verdict").replaceChildren(
      element("p", {}, summary),
      element("samp", {}, said.trim()),
      element("div", { className: "exercise-panels" }, ...Object.entries(panels).map(figure)),
    );
  }
}
