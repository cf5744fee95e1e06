// Loads one lesson's WebAssembly and drives it, as platform_native.cpp does on a desktop. It runs in player.html.
const STILL_RUNNING = -1; // as in common/runner/platform_web.cpp
const SOFTWARE = /llvmpipe|softpipe|SwiftShader|Software|Basic Render/;
const PICTURES_OF_NUMBERS = /^0[89]/; // wind and heights, which a colour profile must not change
const canvas = document.querySelector("canvas");

/** A browser says only "WebKit WebGL" unless it is asked in this way. */
function rendererOf(gl) {
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  return gl.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
}

/** A canvas keeps the first context that it gives out, so the one made here is the one that SDL gets. */
function makeContext(repeatable) {
  const trial = document.createElement("canvas").getContext("webgl2");
  const renderer = trial && rendererOf(trial);
  trial?.getExtension("WEBGL_lose_context")?.loseContext();
  const antialias = !repeatable && !SOFTWARE.test(renderer);
  const gl = trial && canvas.getContext("webgl2", { alpha: false, antialias, preserveDrawingBuffer: repeatable });
  if (!gl) throw new Error("This browser gives no WebGL 2, so the lesson cannot run here. The picture is what it draws.");

  const getParameter = gl.getParameter.bind(gl);
  gl.getParameter = (name) => (name === gl.RENDERER ? renderer : getParameter(name));
  // WebGL's finish() does not wait, and --report needs it to. Reading a pixel does.
  gl.finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

async function get(path) {
  const response = await fetch(path).catch(() => null);
  if (!response?.ok) throw new Error(`Could not load ${path}. Check the connection, and try again.`);
  return response;
}

/** The files' bytes by name. Their sizes come from the manifest, since a compressed reply does not give them. */
async function download(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const one = async (path) => {
    const transform = (chunk, output) => {
      onProgress((received += chunk.length) / total);
      output.enqueue(chunk);
    };
    const counted = (await get(path)).body.pipeThrough(new TransformStream({ transform }));
    return [path, new Uint8Array(await new Response(counted).arrayBuffer())];
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(one)));
}

/**
 * The lessons carry no decoder for WebP, HEIC, AVIF or colour profiles, so the browser makes such a picture an upright
 * sRGB PNG. Anything else is left as it is.
 */
async function inPlainForm(file) {
  const start = new TextDecoder("latin1").decode(await file.slice(0, 2 ** 20).arrayBuffer());
  const newFormat = /^(RIFF....WEBP|....ftyp(avi[fs]|hei[cx]|m[is]f1))/s.test(start);
  const profile = /^(\xff\xd8.*ICC_PROFILE\0|.PNG.*(iCCP|cICP))/s.test(start);
  if (!newFormat && !profile) return file;
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`this browser cannot decode ${file.name}; save it as a JPEG or PNG`);
  });
  const sheet = new OffscreenCanvas(picture.width, picture.height);
  sheet.getContext("2d").drawImage(picture, 0, 0);
  picture.close();
  return sheet.convertToBlob({ type: "image/png" });
}

class Player {
  #module;
  #page;
  #takesNumbers;
  #printed = [];
  #request = 0;
  #inView = true;
  #afterTick = [];
  running = false;

  /**
   * `edits` maps shaders' paths to text that replaces their own. `page` is told of progress(fraction), of each
   * shader(path, text) that the lesson reads, of what it printed(text), and that it has ended(failure).
   */
  async start(program, flags, edits, page) {
    this.#page = page;
    this.#takesNumbers = PICTURES_OF_NUMBERS.test(page.lesson ?? program);
    makeContext(flags.some((flag) => /^--(frames|headless)\b/.test(flag)));
    canvas.addEventListener("webglcontextlost", () =>
      this.#end("The browser took the graphics context away, so the lesson has stopped. Run it again to carry on."),
    );

    const { sizes, shaders } = await (await get(`${program}.json`)).json();
    const [{ default: instantiate }, { [`${program}.wasm`]: wasmBinary, ...assets }] = await Promise.all([
      import(`./${program}.js`),
      download(sizes, page.progress),
    ]);
    const print = (line) => this.#printed.push(line);
    this.#module = await instantiate({ canvas, wasmBinary, thisProgram: program, print, printErr: print });
    for (const [path, contents] of Object.entries({ ...assets, ...shaders, ...edits })) this.#write(path, contents);
    this.#noteShadersRead(shaders);

    this.running = true;
    this.#step(() => this.#module.callMain([...flags]));
    if (this.running) this.#listen();
  }

  /** Saves a shader. Gives the lesson's complaint about it, or "" when there is none. */
  save(path, text) {
    this.#write(path, text);
    return new Promise((resolve) => this.#afterTick.push(resolve));
  }

  set inView(inView) {
    this.#inView = inView;
    this.#schedule();
  }

  focus() {
    canvas.focus({ preventScroll: true });
  }

  #write(path, contents) {
    this.#module.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    this.#module.FS.writeFile(`/${path}`, contents);
  }

  #noteShadersRead(shaders) {
    const { FS } = this.#module;
    const open = FS.open;
    FS.open = (path, ...rest) => {
      const stream = open(path, ...rest);
      const name = stream.path.slice(1);
      if (name in shaders) this.#page.shader(name, shaders[name]);
      return stream;
    };
  }

  #schedule() {
    cancelAnimationFrame(this.#request);
    if (!this.running || !this.#inView) return;
    this.#request = requestAnimationFrame(() => this.#step(this.#module._course_tick));
  }

  /** Calls main or one tick, and passes on what came of it. */
  #step(call) {
    let status;
    try {
      status = call();
    } catch (error) {
      console.error(error);
      return this.#end(`The lesson crashed: ${error.message}`);
    }
    const text = this.#printed.splice(0).join("\n");
    const waiting = this.#afterTick.splice(0);
    for (const resolve of waiting) resolve(text.match(/^error: .*/ms)?.[0] ?? "");
    if (status > 0) return this.#end(text);

    const screenshot = text.match(/^Saved \/(.*\.png)$/m);
    if (screenshot) this.#offer(screenshot[1]);
    else if (text && !waiting.length) this.#page.printed(text);
    if (status === STILL_RUNNING) this.#schedule();
    else this.#end("");
  }

  #end(failure) {
    this.running = false;
    this.#schedule();
    this.#page.ended(failure);
  }

  #offer(name) {
    const href = URL.createObjectURL(new Blob([this.#module.FS.readFile(name)], { type: "image/png" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  #listen() {
    canvas.addEventListener("pointerdown", () => this.focus());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // The lesson takes Tab, so Escape is the keyboard's way back to the page.
    const leave = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.#page.left();
    };
    document.addEventListener("keydown", leave);
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open([...event.dataTransfer.files]);
    });
  }

  /** All the files are copied in before one is opened, as a picture may need the JSON file beside it. */
  async #open(files) {
    try {
      for (const file of files) {
        if (file.size > 512 * 2 ** 20) throw new Error(`${file.name} is over the limit of 512 MB`);
        const plain = this.#takesNumbers ? file : await inPlainForm(file);
        this.#write(`dropped/${file.name}`, new Uint8Array(await plain.arrayBuffer()));
      }
    } catch (error) {
      return this.#page.printed(`error: cannot read what was dropped: ${error.message}`);
    }
    const main = files.find((file) => !file.name.endsWith(".json")) ?? files[0];
    if (main) this.#module.ccall("course_drop", null, ["string"], [`/dropped/${main.name}`]);
  }
}

window.player = new Player();
