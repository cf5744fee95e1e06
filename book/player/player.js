// Loads one lesson's WebAssembly and drives it, as platform_native.cpp does on a desktop. It has a window to itself.
import { makeContext } from "./context.js";
import { saveAs } from "./dom.js";
import { download, getJson, notLoaded } from "./download.js";
import { hasModel, listenForDrops, pathsToOpen, rootsOf } from "./drops.js";
import { valueOf, without } from "./flags.js";
import { shareInput, takeControls } from "./input.js";
import { inPlainForm } from "./pictures.js";

const STILL_RUNNING = -1; // as in common/runner/platform_web.cpp
const PICTURES_OF_NUMBERS = /^0[89]/; // wind and heights, which a colour profile must not change
const DROPPED = /\/dropped\/\d+\//g;
const canvas = document.querySelector("canvas");

/** A flag may name one of the reader's files, as in --terrain=hill.png. */
function withFolder(word, names, folder) {
  return word.replace(/[^=]+$/, (value) => (names.includes(value) ? folder + value : value));
}

class Player {
  #module;
  #gl;
  #page;
  #lesson;
  #screenshot;
  #printed = [];
  #state = "";
  #request = 0;
  #inView = true;
  #drops = 0;
  running = false;

  /**
   * Runs `program` with those `flags`, and draws its first frame. `shaders` maps paths to text, and `drops` are files
   * to open at once. `page` is told of what it has a method for:
   *   progress(fraction), controls(rows), shader(path) when one is read, printed(text), state({ rows, paused }),
   *   dropped(transfer), left() on Escape, and ended(failure).
   */
  async start({ program, lesson = program, flags, shaders = {}, drops = [] }, page) {
    this.#page = page;
    this.#lesson = lesson;
    this.#screenshot = valueOf(flags, "screenshot");
    const counted = valueOf(flags, "frames") !== undefined;
    if (this.#screenshot && !counted) flags = [...flags, "--frames=1"]; // a page has no moment of closing to take it at
    this.#gl = makeContext(canvas, counted || !!this.#screenshot || flags.includes("--headless"));
    canvas.addEventListener("webglcontextlost", () =>
      this.#end("The browser took the graphics context away, so the lesson has stopped. Run it again to carry on."),
    );
    listenForDrops((transfer) => page.dropped?.(transfer));
    await this.#load(program, shaders);

    const waiting = [];
    for (const drop of drops) {
      const folder = await this.#copyIn(drop);
      const located = flags.map((word) => withFolder(word, rootsOf(drop), folder));
      const named = located.some((word, at) => word !== flags[at]);
      if (!named && !drop.refused) waiting.push(...pathsToOpen(drop).map((path) => folder + path));
      flags = located;
    }

    this.running = true;
    const { controls, rest } = takeControls(this.#step(() => this.#module.callMain([...flags])));
    shareInput(canvas, controls, () => page.left?.());
    page.controls?.(controls);
    this.#tell(rest);
    if (this.running) this.#tell(this.#openPaths(waiting));
  }

  /** Saves shaders, a map from path to text. Gives the lesson's errors and warnings about them. */
  save(shaders) {
    this.#write(shaders);
    this.#module._course_forget_warnings();
    return this.#tick({ forgiving: true });
  }

  /** Gives what the lesson says of the files. */
  async open(drop) {
    const folder = await this.#copyIn(drop);
    return this.#openPaths(pathsToOpen(drop).map((path) => folder + path));
  }

  /** Gives that text to a row of the panel. Gives the reason if it is refused. */
  change(label, text) {
    const complaint = this.#ask("course_change", label, text);
    this.#tellState();
    return complaint;
  }

  pause(paused) {
    this.#module._course_pause(paused);
    this.#tellState();
  }

  /** What another run needs to show this moment: `flags` to start it, and then `restore`. */
  moment(flags) {
    const { time, paused } = this.#ask("course_state");
    const settings = this.#ask("course_settings").filter(({ value }) => !value.match(DROPPED));
    const changed = [...settings.filter(({ flag }) => flag), { name: "start", flag: `--start=${+time.toFixed(6)}` }];
    return {
      flags: [...changed.map(({ name }) => name).reduce(without, flags), ...changed.map(({ flag }) => flag)],
      settings: Object.fromEntries(settings.map(({ name, value }) => [name, value])),
      paused,
    };
  }

  restore({ settings, paused }) {
    for (const [name, value] of Object.entries(settings)) this.#ask("course_restore", name, value);
    this.pause(paused);
  }

  /** The canvas with a frame on it, which lasts until the browser next paints. */
  picture() {
    if (this.running) this.#module._course_wake();
    if (this.running) this.#tell(this.#tick());
    return canvas;
  }

  /** Draws the rest of --frames without waiting for the screen. Gives whether OpenGL was content throughout. */
  async finish() {
    while (this.running) {
      this.#tell(this.#tick());
      await new Promise((resolve) => setTimeout(resolve));
    }
    return this.#gl.getError() === this.#gl.NO_ERROR;
  }

  set inView(inView) {
    this.#inView = inView;
    this.#schedule();
  }

  focus() {
    canvas.focus({ preventScroll: true });
  }

  async #load(program, shaders) {
    const manifest = await getJson(`${program}.json`);
    const [{ default: instantiate }, { [`${program}.wasm`]: wasmBinary, ...assets }] = await Promise.all([
      import(new URL(`${program}.js`, document.baseURI)).catch(() => Promise.reject(notLoaded(`${program}.js`))),
      download(manifest.sizes, (fraction) => this.#page.progress?.(fraction)),
    ]);
    const print = (line) => this.#printed.push(line);
    this.#module = await instantiate({ canvas, wasmBinary, thisProgram: program, print, printErr: print });
    this.#write({ ...assets, ...manifest.shaders, ...shaders });

    const { FS } = this.#module;
    const open = FS.open;
    FS.open = (...rest) => {
      const stream = open(...rest);
      if (stream.path.startsWith("/shaders/") && !stream.isWrite) this.#page.shader?.(stream.path.slice(1));
      return stream;
    };
  }

  #write(files) {
    for (const [path, contents] of Object.entries(files)) {
      this.#module.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
      this.#module.FS.writeFile(`/${path}`, contents);
    }
  }

  /** Gives the new folder that they are in. */
  async #copyIn(drop) {
    const folder = `dropped/${++this.#drops}/`;
    const asTheyAre = PICTURES_OF_NUMBERS.test(this.#lesson) || hasModel(drop); // a normal map is numbers too
    for (const { path, file } of drop) {
      try {
        const plain = asTheyAre ? file : await inPlainForm(file);
        this.#write({ [folder + path]: new Uint8Array(await plain.arrayBuffer()) });
      } catch {
        throw new Error(`Could not read ${path}. If it has moved or changed, open it again.`);
      }
    }
    return `/${folder}`;
  }

  #openPaths(paths) {
    for (const path of paths) this.#module.ccall("course_drop", null, ["string"], [path]);
    return this.#tick({ forgiving: paths.length > 0 });
  }

  #ask(name, ...texts) {
    return JSON.parse(
      this.#module.ccall(
        name,
        "string",
        texts.map(() => "string"),
        texts,
      ),
    );
  }

  #schedule() {
    cancelAnimationFrame(this.#request);
    if (this.running && this.#inView) this.#request = requestAnimationFrame(() => this.#tell(this.#tick()));
  }

  /**
   * The runner catches the error from a bad shader or file, and carries on. WebKit's in-place interpreter of
   * WebAssembly misses that catch (JSC_useWasmIPInt=false cures it), and the error ends the tick instead. The lesson is
   * whole, so such a tick is `forgiving`. A lasting fault still ends the next one.
   */
  #tick({ forgiving = false } = {}) {
    const tick = () => {
      const status = this.#module._course_tick();
      return forgiving && status > 0 ? STILL_RUNNING : status;
    };
    return this.running ? this.#step(tick) : "";
  }

  /** Calls main or one tick, and gives what it printed. */
  #step(call) {
    let status;
    try {
      status = call();
    } catch (error) {
      console.error(error);
      return this.#end(`The lesson crashed: ${error.message}`);
    }
    const text = this.#printed.splice(0).join("\n").replace(DROPPED, "").replaceAll("/shaders/", "");
    if (status > 0) return this.#end(text || "The lesson stopped, and gave no reason.");
    if (status === STILL_RUNNING) {
      this.#tellState();
      this.#schedule();
    } else {
      if (this.#screenshot && !text.includes("Usage:")) this.#offer(this.#screenshot);
      this.#end("");
    }
    return text.replace(/^Saved (\/.*\.png)$/gm, (_, path) => this.#offer(path));
  }

  #tell(text) {
    if (text.trim()) this.#page.printed?.(text.trim());
  }

  #tellState() {
    const { rows, paused } = this.#ask("course_state");
    const state = JSON.stringify([rows, paused]);
    if (state !== this.#state) this.#page.state?.({ rows, paused });
    this.#state = state;
  }

  #end(failure) {
    this.running = false;
    this.#schedule();
    this.#page.ended?.(failure);
    return "";
  }

  #offer(path) {
    const blob = new Blob([this.#module.FS.readFile(path)], { type: "image/png" });
    saveAs(path.split("/").pop(), blob);
    return "";
  }
}

window.player = new Player();
