// The shader editor that stands beside a running lesson: CodeMirror, a list of files, and the compiler's errors.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { StreamLanguage, bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const PAUSE_MILLISECONDS = 250; // between the last key and compiling

const wordSet = (text) => Object.fromEntries(text.split(" ").map((word) => [word, true]));
const glsl = clike({
  name: "glsl",
  keywords: wordSet(
    "in out inout uniform const layout flat struct if else for while do switch case default break continue return " +
      "discard precision highp mediump lowp",
  ),
  types: (word) => /^(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|[iu]?sampler\w+)$/.test(word),
  blockKeywords: wordSet("if else for while do switch struct"),
  atoms: wordSet("true false"),
  hooks: { "#": (stream) => (stream.skipToEnd(), "meta") },
});

/** The compiler's words, set under the line that they are about. */
class Note extends WidgetType {
  constructor(message) {
    super();
    this.message = message;
  }

  toDOM() {
    return Object.assign(document.createElement("div"), { className: "lab-note", textContent: this.message });
  }
}

const setNotes = StateEffect.define();
const notes = StateField.define({
  create: () => Decoration.none,
  update: (shown, change) => change.effects.find((effect) => effect.is(setNotes))?.value ?? shown.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class ShaderEditor {
  #originals = new Map();
  #states = new Map(); // each file keeps its text and its undo history while another is shown
  #path;
  #view;
  #files;
  #errors;
  #save;
  #timers = new Map();

  /** `save(path, text)` is called after each pause in the typing. */
  constructor(root, save) {
    this.#save = save;
    this.#files = root.querySelector(".lab-files");
    this.#errors = root.querySelector(".lab-errors");
    this.#view = new EditorView({ parent: root.querySelector(".lab-code") });
    this.#files.addEventListener("change", () => this.#show(this.#files.value));
    root.querySelector(".lab-reset").addEventListener("click", () => this.#reset());
  }

  /** Offers these shaders, a map from path to original text. The lesson's first fragment shader is shown first. */
  list(shaders) {
    const paths = [...shaders.keys()];
    for (const [path, text] of shaders) this.#originals.set(path, text);
    this.#files.replaceChildren(...paths.toSorted().map((path) => new Option(path.replace("shaders/", ""), path)));
    const first = paths.find((path) => /^shaders\/\d.*\.frag$/.test(path)) ?? paths[0];
    if (first) this.#show(shaders.has(this.#path) ? this.#path : first);
  }

  /** Shows what the lesson said of the last save: "" when it compiled. */
  complain(text) {
    this.#errors.textContent = text.replaceAll("/shaders/", "");
    this.#mark();
  }

  #show(path) {
    this.#files.value = path;
    if (path === this.#path) return;
    if (this.#path) this.#states.set(this.#path, this.#view.state);
    this.#path = path;
    this.#view.setState(this.#states.get(path) ?? this.#stateFor(path));
    this.#mark();
  }

  #stateFor(path) {
    const changed = ({ docChanged, state }) => {
      if (!docChanged) return;
      clearTimeout(this.#timers.get(path));
      this.#timers.set(
        path,
        setTimeout(() => this.#save(path, state.doc.toString()), PAUSE_MILLISECONDS),
      );
    };
    const extensions = [
      [lineNumbers(), history(), bracketMatching(), indentUnit.of("    "), EditorView.lineWrapping, notes],
      [StreamLanguage.define(glsl), syntaxHighlighting(classHighlighter)],
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": path }),
      EditorView.updateListener.of(changed),
    ];
    return EditorState.create({ doc: this.#originals.get(path), extensions });
  }

  /** Puts the shown file back as it was. Undo brings the edits back. */
  #reset() {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: this.#originals.get(this.#path) };
    this.#view.dispatch({ changes });
  }

  #mark() {
    const { doc } = this.#view.state;
    const found = [...this.#errors.textContent.matchAll(/^(\S+):(\d+): (?:ERROR: )?(.*)/gm)]
      .filter(([, file]) => `shaders/${file}` === this.#path)
      .map(([, , number, message]) => {
        const line = doc.line(Math.min(Number(number), doc.lines));
        return { from: line.from + Math.max(line.text.search(/\S/), 0), to: line.to, severity: "error", message };
      });
    const note = ({ to, message }) => Decoration.widget({ widget: new Note(message), block: true, side: 1 }).range(to);
    const effects = setNotes.of(Decoration.set(found.map(note), true));
    this.#view.dispatch(setDiagnostics(this.#view.state, found), { effects });
  }
}
