// What an address can ask of a lesson. docs/book.md gives both forms.
const SHARE = /^#share=(\d+)\.(.*)/;
const VERSION = "1";
const MOST_BYTES = 2 ** 20; // once unpacked

/** The command after ?run=. A form writes a space as +, but a person who types spaces means a plus. */
export function commandInAddress() {
  const typed = /[?&]run=[^&]*%20/.test(location.search);
  const plus = typed ? /\+/g : /(?<=T\d\d(?::|%3A)?\d\d[\d.:%A]*|\de)\+(?=\d)/g;
  return new URLSearchParams(location.search.replace(plus, "%2B")).get("run");
}

function through(bytes, ...stages) {
  const stream = stages.reduce((from, stage) => from.pipeThrough(stage), new Blob([bytes]).stream());
  return new Response(stream);
}

/** A scene is { program, flags, settings, paused, shaders }. */
export async function linkTo(scene) {
  const text = new Blob([JSON.stringify(scene)]);
  if (text.size > MOST_BYTES) throw new Error("Your shaders are over the limit of 1 MB for a link.");
  const packed = new Uint8Array(await through(text, new CompressionStream("deflate")).arrayBuffer());
  const letters = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const safe = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#share=${VERSION}.${safe}`;
}

async function unpacked(letters) {
  const packed = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
  let size = 0;
  const transform = (chunk, output) => ((size += chunk.length) > MOST_BYTES ? output.error() : output.enqueue(chunk));
  return through(packed, new DecompressionStream("deflate"), new TransformStream({ transform })).json();
}

function isScene({ program, flags, settings, shaders }) {
  const texts = [program, ...flags, ...Object.values(settings), ...Object.values(shaders)];
  const paths = Object.keys(shaders).every((path) => /^shaders(\/\w+)+\.\w+$/.test(path));
  return Array.isArray(flags) && paths && texts.every((text) => typeof text === "string");
}

/** The scene that the address shares, if it does. */
export async function sceneInAddress() {
  const [, version, letters] = location.hash.match(SHARE) ?? [];
  if (!version) return undefined;
  if (version !== VERSION) throw new Error("This link was made by a later version of the book than this one.");
  const scene = await unpacked(letters)
    .then((found) => isScene(found) && found)
    .catch(() => false);
  if (!scene) throw new Error("This link is damaged, or was cut short. Ask for it again.");
  return scene;
}
