// The shader pane: which edits are in use, which files the lesson has read, and the editor once it is wanted.
import { button } from "../player/dom.js";
import { notLoaded } from "../player/download.js";
import { editsAreKept } from "./edits.js";

const PAUSE_MILLISECONDS = 250; // between the last key and compiling

export class ShaderPane {
  #root;
  #compile;
  #editor;
  #paths = new Set();
  #fixed = false;
  #first;
  #complaint = "";
  #failures = 0;
  #timer;
  edits;

  /** `compile()` is called after each pause in the typing. */
  constructor(root, compile) {
    this.#root = root;
    this.#compile = compile;
  }

  get shown() {
    return this.#root.classList.contains("editing");
  }

  /** Without `paths`, it offers those that the lesson goes on to read. `first` is the one to show. */
  use(edits, { paths, first } = {}) {
    clearTimeout(this.#timer);
    [this.edits, this.#first] = [edits, first];
    this.#paths = new Set(paths);
    this.#fixed = !!paths;
    this.refresh();
  }

  noteRead(path) {
    if (this.#fixed || this.#paths.has(path)) return;
    this.#paths.add(path);
    this.#offer();
  }

  /** What the lesson said of its shaders: "" when all is well. */
  complain(text) {
    this.#complaint = text;
    this.#editor?.complain(text);
  }

  refresh() {
    this.#offer();
    this.#sayWhatIsEdited();
  }

  async show(shown) {
    this.#root.classList.toggle("editing", shown);
    this.#root.querySelector(".lab-edit").setAttribute("aria-pressed", shown);
    if (!shown || this.#editor) return;
    const place = this.#root.querySelector(".lab-code");
    try {
      // A browser remembers that an address has failed, so each new attempt has its own.
      const { ShaderEditor } = await import(new URL(`editor.js?attempt=${this.#failures}`, import.meta.url));
      if (this.#editor) return;
      place.replaceChildren();
      this.#editor = new ShaderEditor(this.#root.querySelector(".lab-editor"), () => this.#typed());
    } catch {
      this.#failures += 1;
      return place.replaceChildren(
        notLoaded("the editor").message,
        button("Try again", () => this.show(true)),
      );
    }
    this.#offer();
    this.#editor.complain(this.#complaint);
  }

  #offer() {
    this.#editor?.offer(this.edits, [...this.#paths], this.#first);
  }

  #typed() {
    this.#sayWhatIsEdited();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#compile, PAUSE_MILLISECONDS);
  }

  #sayWhatIsEdited() {
    const names = this.edits.edited.map((path) => path.split("/").pop()).join(", ");
    const kept = editsAreKept() ? "" : " This browser will not store your edits, so use Share to keep them.";
    this.#root.querySelector(".lab-edited").textContent = names && `You have edited ${names}.${kept}`;
  }
}
