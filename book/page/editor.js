// The shader editor that stands beside a running lesson: CodeMirror, a list of files, and the compiler's errors.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { glsl } from "./glsl.js";

// A note is an attribute of its line, which the style sheet shows. An element there would be mistaken, as the reader
// types beside it, for the end of the line.
const setNotes = StateEffect.define();
const notes = StateField.define({
  create: () => Decoration.none,
  update: (shown, change) => change.effects.find((effect) => effect.is(setNotes))?.value ?? shown.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class ShaderEditor {
  #edits;
  #states = new Map(); // each file keeps its undo history while another is shown
  #path;
  #chosen; // by the reader, who is taken back to it whenever it is on offer
  #view;
  #files;
  #errors;
  #typed;

  /** `typed()` is called when a change has been stored. */
  constructor(root, typed) {
    this.#typed = typed;
    this.#files = root.querySelector(".lab-files");
    this.#errors = root.querySelector(".lab-errors");
    // Until it shows a file, there is nowhere to store what is typed.
    this.#view = new EditorView({ parent: root.querySelector(".lab-code"), extensions: EditorView.editable.of(false) });
    this.#files.addEventListener("change", () => this.#show((this.#chosen = this.#files.value)));
    root.querySelector(".lab-reset").addEventListener("click", () => this.#reset());
  }

  /** Lists these of the files of `edits`. It shows `first`, an edited one, or the lesson's first fragment shader. */
  offer(edits, paths, first) {
    if (!paths.length) return;
    if (edits !== this.#edits) [this.#states, this.#path, this.#chosen] = [new Map(), undefined, first];
    this.#edits = edits;
    this.#files.replaceChildren(...paths.toSorted().map((path) => new Option("", path)));
    this.#labelFiles();
    const fragment = paths.filter((path) => /^shaders\/\d.*\.frag$/.test(path));
    this.#show([this.#chosen, ...edits.edited, ...fragment, ...paths].find((path) => paths.includes(path)));
  }

  /** Shows what the lesson said of the last save: "" when all is well. */
  complain(text) {
    this.#errors.textContent = text;
    this.#mark();
  }

  #labelFiles() {
    const { edited } = this.#edits;
    for (const option of this.#files.options) {
      option.text = option.value.replace("shaders/", "") + (edited.includes(option.value) ? " (edited)" : "");
    }
  }

  #show(path) {
    this.#files.value = path;
    if (this.#path) this.#states.set(this.#path, this.#view.state);
    this.#path = path;
    const kept = this.#states.get(path);
    const state = kept?.doc.toString() === this.#edits.text(path) ? kept : this.#stateFor(path);
    if (state !== this.#view.state) this.#view.setState(state);
    this.#mark();
  }

  #stateFor(path) {
    const changed = ({ docChanged, state }) => {
      if (!docChanged) return;
      this.#edits.set((this.#chosen = path), state.doc.toString());
      this.#labelFiles();
      this.#typed();
    };
    const extensions = [
      [lineNumbers(), history(), bracketMatching(), indentUnit.of("    "), EditorView.lineWrapping, glsl, notes],
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": `${path}. To leave, press Escape and then Tab` }),
      EditorView.updateListener.of(changed),
    ];
    return EditorState.create({ doc: this.#edits.text(path), extensions });
  }

  /** Puts the shown file back as it was. Undo brings the edits back. */
  #reset() {
    if (!this.#path) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: this.#edits.given[this.#path] },
    });
  }

  #mark() {
    const { doc } = this.#view.state;
    const said = new Map(); // by where the line starts
    for (const [, file, number, words] of this.#errors.textContent.matchAll(
      /^(?:error: )?(\S+):(\d+): (?:ERROR: )?(.*)/gm,
    )) {
      if (`shaders/${file}` !== this.#path) continue;
      const { from } = doc.line(Math.min(Math.max(Number(number), 1), doc.lines));
      said.set(from, [...(said.get(from) ?? []), words]);
    }
    const note = ([from, words]) => Decoration.line({ attributes: { "data-note": words.join("\n") } }).range(from);
    this.#view.dispatch({ effects: setNotes.of(Decoration.set([...said].map(note), true)) });
  }
}
