// Turns a chapter's opening picture into the running lesson. tools/book/chapters.py writes the markup.

/** Splits a command line into words, keeping quoted spaces. */
function words(line) {
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/(["'])(.*?)\1/g, "$2"));
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

class Lab {
  #root;
  #frame;
  #editor; // a promise, since most readers never load it
  #inView = true;
  #shaders = new Map(); // the original text of each shader that the chosen program has read
  #edits = {};

  constructor(root) {
    this.#root = root;
    this.programs = this.#part("programs");
    this.flags = this.#part("flags");
    this.#part("start").addEventListener("click", () => this.run());
    this.#part("stop").addEventListener("click", () => this.#stop(""));
    this.#part("edit").addEventListener("click", () => this.#showEditor(!root.classList.contains("editing")));
    this.#part("fill").addEventListener("click", () => this.#fillScreen(!root.classList.contains("full")));
    this.programs.addEventListener("change", () => this.run(this.programs.value, ""));
    this.#part("bar").addEventListener("submit", (event) => {
      event.preventDefault();
      this.run();
    });
    root.addEventListener("fullscreenchange", () => root.classList.toggle("full", !!document.fullscreenElement));
    new IntersectionObserver((changes) => {
      this.#inView = changes.at(-1).isIntersecting;
      if (this.#player) this.#player.inView = this.#inView;
    }).observe(root);
  }

  #part(name) {
    return this.#root.querySelector(`.lab-${name}`);
  }

  get #player() {
    return this.#frame?.contentWindow?.player;
  }

  /** The lesson or step that `./course run` would take this word for, if it is one of this chapter's. */
  find(word) {
    const key = word.replace(/^(\d)(?!\d)/, "0$1");
    const names = [...this.programs.options].map((option) => option.value);
    return names.find((name) => [name, ...name.split(/_(.*)/)].includes(key));
  }

  async run(program = this.programs.value, flags = this.flags.value, focus = true) {
    this.#stop("");
    if (program !== this.#root.dataset.program) this.#shaders.clear();
    this.#root.dataset.program = this.programs.value = program;
    this.flags.value = flags;
    this.#root.dataset.state = "loading";
    this.#part("progress").value = 0;

    const frame = element("iframe", { src: new URL("../play/player.html", import.meta.url), title: "The running lesson" });
    this.#frame = frame;
    await new Promise((loaded) => this.#part("stage").append(Object.assign(frame, { onload: loaded })));
    try {
      if (!this.#player) throw new Error("Could not load the lesson. Check the connection, and try again.");
      this.#player.inView = this.#inView;
      await this.#player.start(program, words(flags), this.#edits, this.#listener());
    } catch (error) {
      if (frame === this.#frame) this.#stop(error.message);
    }
    if (frame !== this.#frame || !this.#player.running) return;
    this.#root.dataset.state = "running";
    this.#complain("");
    if (focus) this.#player.focus();
  }

  #listener() {
    return {
      progress: (fraction) => (this.#part("progress").value = fraction),
      shader: (path, text) => {
        if (this.#shaders.has(path)) return;
        this.#shaders.set(path, text);
        this.#editor?.then((editor) => editor.list(this.#shaders));
        this.#part("edit").hidden = false;
      },
      printed: (text) => this.#print(text),
      left: () => {
        this.#fillScreen(false);
        this.#part("stop").focus();
      },
      ended: (failure) => {
        if (!failure) return void (this.#root.dataset.state = "finished");
        this.#stop(failure);
        this.#complain(failure);
      },
    };
  }

  /** Back to the picture, with a message if there is one. */
  #stop(message) {
    this.#frame?.remove();
    this.#frame = undefined;
    this.#root.dataset.state = message ? "failed" : "picture";
    this.#part("message").textContent = message;
    this.#part("controls").replaceChildren();
    this.#part("output").textContent = "";
  }

  /** The lesson's table of controls is set out under the picture, and anything else is shown as it was printed. */
  #print(text) {
    const table = text.match(/^Controls:\n((?: {2}.*\n)*).*/m);
    if (table && !text.includes("Usage:")) {
      const rows = [...table[1].matchAll(/^ {2}(.{14}\S*) (.*)/gm)].map(([, keys, effect]) => [keys.trim(), effect]);
      const item = ([keys, effect]) =>
        element("li", {}, element("kbd", {}, keys), keys === "Escape" ? "back to the page" : effect);
      this.#part("controls").replaceChildren(...rows.map(item));
      text = text.replace(table[0], "");
    }
    this.#part("output").textContent = text.trim();
  }

  #complain(text) {
    this.#editor?.then((editor) => editor.complain(text));
  }

  async #save(path, text) {
    this.#edits[path] = text;
    if (this.#player?.running) this.#complain(await this.#player.save(path, text));
    else this.run(undefined, undefined, false);
  }

  async #showEditor(shown) {
    this.#root.classList.toggle("editing", shown);
    this.#part("edit").setAttribute("aria-pressed", shown);
    this.#editor ??= import("./editor.js").then(
      ({ ShaderEditor }) => new ShaderEditor(this.#part("editor"), (path, text) => this.#save(path, text)),
    );
    (await this.#editor).list(this.#shaders);
  }

  /** The class alone fills the window, which is the most that an iPhone allows. */
  #fillScreen(full) {
    this.#root.classList.toggle("full", full);
    if (full) this.#root.requestFullscreen?.();
    else if (document.fullscreenElement) document.exitFullscreen();
    if (full) this.#player?.focus();
  }
}

/** Gives a button to each block that has one `./course run` command, unless it names a file on the reader's disk. */
function offerCommands(lab, root) {
  for (const code of document.querySelectorAll(".highlight code")) {
    const [, word, flags] = code.textContent.trim().match(/^\.\/course run (\S+)([^#\n]*)(#.*)?(\n\.\/course (exercise|check) .*)*$/) ?? [];
    const program = word && lab.find(word);
    if (!program || /\.[a-z]|[/|>]|--headless/i.test(flags)) continue;
    const onclick = () => {
      root.scrollIntoView({ block: "center" });
      lab.run(program, flags.trim());
    };
    code.closest(".highlight").append(element("button", { className: "run-here", onclick }, "Run here"));
  }
}

for (const root of document.querySelectorAll(".lab")) {
  const lab = new Lab(root);
  offerCommands(lab, root);
  // A link may choose the step and flags: 03_triangle.html?run=03 --shape rectangle
  const [, word, flags] = new URLSearchParams(location.search).get("run")?.match(/^(\S+) *(.*)/) ?? [];
  if (word && lab.find(word)) [lab.programs.value, lab.flags.value] = [lab.find(word), flags];
}
