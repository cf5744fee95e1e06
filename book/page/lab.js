// Joins the parts of the live lesson to its buttons. tools/book/chapters.py writes the markup, from lab.html.
import { element, saveAs } from "../player/dom.js";
import { words } from "../player/flags.js";
import { Panel } from "../player/panel.js";
import { showEarlier } from "./earlier.js";
import { earlierTexts, hasEdits } from "./edits.js";
import { Material } from "./material.js";
import { OwnFiles } from "./opening.js";
import { ShaderPane } from "./pane.js";
import { Stage } from "./stage.js";
import { onOutsideChange } from "./store.js";

const MOST_LETTERS_SHOWN = 20_000;

export class Lab {
  #stage;
  #pane;
  #panel;
  #files;
  #material;
  #work; // an exercise or a shared link, which has edits of its own
  #paused = false;
  ranWith = "";

  constructor(root) {
    this.root = root;
    this.lesson = root.dataset.lesson;
    this.#stage = new Stage(root);
    this.#pane = new ShaderPane(root, () => this.#compile());
    this.#panel = new Panel(this.part("panel"), (label, text) => this.player.change(label, text));
    this.#files = new OwnFiles(
      root,
      (drop, keep) => this.#open(drop, keep),
      () => this.run(),
    );
    this.#listen();
    this.#catchUp();
  }

  part(name) {
    return this.root.querySelector(`.lab-${name}`);
  }

  get player() {
    return this.#stage.player;
  }

  get program() {
    return this.part("programs").value;
  }

  get shaders() {
    return this.#pane.edits?.shaders ?? {};
  }

  get hasOwnFiles() {
    return this.#files.drops.length > 0;
  }

  /** The lesson or step that `./course run` would take this word for, if it is one that runs in this chapter. */
  find(word) {
    const key = word.replace(/^(\d)(?!\d)/, "0$1");
    const names = [...this.part("programs").options].filter(({ disabled }) => !disabled).map(({ value }) => value);
    return names.find((name) => [name, ...name.split(/_(.*)/)].includes(key));
  }

  choose(program, flags) {
    this.part("programs").value = program;
    this.part("flags").value = flags;
  }

  reveal() {
    this.root.hidden = false;
    this.part("stage").scrollIntoView({ block: "nearest" });
  }

  say(text) {
    this.#files.say(text);
    if (text && this.root.hidden) this.reveal();
  }

  /** `work` is { edits, caption, paths?, first?, leave? }. Without it, the chapter's own edits are used again. */
  workOn(work) {
    if (!work) this.#work?.leave?.();
    this.#work = work;
    this.part("work").hidden = !work;
    this.part("work").querySelector("span").textContent = work?.caption ?? "";
  }

  showEditor(shown) {
    this.#pane.show(shown);
  }

  async run(program = this.program, flags = this.part("flags").value, { focus = true } = {}) {
    this.#clear();
    this.choose((this.root.dataset.program = program), (this.ranWith = flags));
    this.root.classList.toggle("opens", "opens" in this.part("programs").selectedOptions[0].dataset);
    const prepare = async () => {
      await this.#useEdits();
      return { program, lesson: this.lesson, flags: words(flags), shaders: this.shaders, drops: this.#files.drops };
    };
    if (!(await this.#stage.start(prepare, this.#listener()))) return;
    this.#pane.complain("");
    if (focus) this.player.focus();
  }

  #listen() {
    const onClick = (name, action) => this.part(name).addEventListener("click", action);
    onClick("start", () => this.run());
    onClick("stop", () => this.#stop());
    onClick("pause", () => this.player?.running && this.player.pause(!this.#paused));
    onClick("save", () => this.player?.picture().toBlob((blob) => saveAs(`${this.program}.png`, blob)));
    onClick("fill", () => this.#fillScreen(!this.root.classList.contains("full")));
    onClick("show-panel", ({ target }) => target.setAttribute("aria-pressed", !this.root.classList.toggle("no-panel")));
    onClick("edit", () => {
      this.showEditor(!this.#pane.shown);
      if (this.#pane.shown && this.#stage.state === "picture") this.run(undefined, undefined, { focus: false });
    });
    onClick("leave", () => {
      this.workOn();
      this.run(undefined, "");
    });
    this.part("programs").addEventListener("change", () => {
      this.workOn();
      this.run(undefined, "", { focus: false });
    });
    this.part("bar").addEventListener("submit", (event) => {
      event.preventDefault();
      this.run();
    });
    this.root.addEventListener("fullscreenchange", () =>
      this.root.classList.toggle("full", !!document.fullscreenElement),
    );
    onOutsideChange(() => this.#catchUp());
  }

  #listener() {
    const item = ([keys, effect]) => element("li", {}, element("kbd", {}, keys), effect);
    const output = this.part("output");
    return {
      controls: (rows) =>
        this.part("controls").replaceChildren(
          ...(rows.length ? [...rows, ["Escape", "back to the page"]] : []).map(item),
        ),
      shader: (path) => this.#pane.noteRead(path),
      printed: (text) => (output.textContent = `${output.textContent}\n${text}`.trim().slice(-MOST_LETTERS_SHOWN)),
      state: ({ rows, paused }) => {
        this.#showRows(rows);
        this.part("pause").setAttribute("aria-pressed", (this.#paused = paused));
      },
      dropped: (transfer) => this.#files.dropped(transfer),
      left: () => {
        this.#fillScreen(false);
        this.part("stop").focus();
      },
      ended: (failure) => {
        this.#showRows([]);
        if (failure) this.#pane.complain(failure);
      },
    };
  }

  async #useEdits() {
    this.#material = await Material.of(this.lesson);
    this.#pane.use(this.#work?.edits ?? this.#material.chapterEdits, this.#work);
    this.#showEarlier();
  }

  #showEarlier() {
    showEarlier(this.part("earlier"), earlierTexts(this.lesson, [...this.#material.copies, this.#pane.edits]));
  }

  #showRows(rows) {
    this.#panel.show(rows);
    this.part("show-panel").hidden = !rows.length;
  }

  #clear() {
    this.#showRows([]);
    this.#files.say("");
    this.part("shared").hidden = true;
    for (const name of ["controls", "output"]) this.part(name).replaceChildren();
  }

  #stop() {
    this.#clear();
    this.#stage.stop();
    this.showEditor(false);
    this.#fillScreen(false);
    this.part("start").focus({ preventScroll: true });
  }

  #compile() {
    if (this.#stage.state === "picture") return;
    if (!this.player?.running) return void this.run(undefined, this.ranWith, { focus: false });
    this.part("output").replaceChildren(); // a warning that still holds is given again
    const said = this.player.save(this.shaders);
    if (this.player) this.#pane.complain(said);
  }

  /** With the edits that other pages have stored. */
  #catchUp() {
    if (this.#pane.edits) {
      this.#pane.refresh();
      this.#showEarlier();
      if (this.player?.running) this.#compile();
    } else if (hasEdits(this.lesson)) {
      this.#useEdits().catch((error) => this.say(error.message));
    }
  }

  async #open(drop, keep) {
    this.reveal();
    if (!this.player) await this.run();
    if (!this.player?.running) {
      keep(); // it has a count of frames, or a flag that names this file, so it must have the file from the start
      await this.run();
      return "";
    }
    this.part("output").replaceChildren();
    const said = await this.player.open(drop);
    keep();
    return said;
  }

  /** The class alone fills the window, which is the most that an iPhone allows. */
  #fillScreen(full) {
    this.root.classList.toggle("full", full);
    if (full) this.root.requestFullscreen?.();
    else if (document.fullscreenElement) document.exitFullscreen();
    if (full) this.player?.focus();
  }
}
