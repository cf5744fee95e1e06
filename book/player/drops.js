// Files that the reader drops or picks. A drop is a list of { path, file }, with a folder's files under its name.
const MOST_FILES = 50_000;
const MOST_BYTES = 512 * 2 ** 20;
const MODEL = /\.(gltf|glb|obj)$/i;
const PANORAMA = /\.hdr$/i;

/** Calls `dropped(transfer)`, and keeps the browser from leaving the page to show the file. */
export function listenForDrops(dropped) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    dropped(event.dataTransfer);
  });
}

function add(drop, path, file) {
  // A file that was dropped on a frame could not be read once the frame had gone, so this window wraps it.
  if (drop.push({ path, file: new File([file], file.name) }) > MOST_FILES) {
    throw new Error(`That is over the limit of ${MOST_FILES.toLocaleString("en-GB")} files.`);
  }
}

async function walk(entry, drop) {
  const called = (object, method) => new Promise((resolve, reject) => object[method](resolve, reject));
  if (entry.isFile) return add(drop, entry.fullPath.slice(1), await called(entry, "file"));
  const reader = entry.createReader();
  for (let some; (some = await called(reader, "readEntries")).length;) {
    await Promise.all(some.map((inside) => walk(inside, drop)));
  }
}

function checked(drop) {
  if (!drop.length) throw new Error("That folder has no files in it.");
  if (bytesIn(drop) > MOST_BYTES) throw new Error(`That is over the limit of ${MOST_BYTES / 2 ** 20} MB.`);
  return drop;
}

export function bytesIn(drop) {
  return drop.reduce((sum, { file }) => sum + file.size, 0);
}

/** It must be called before the event is over. */
export async function dropFromTransfer(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const drop = [];
  for (const [entry, file] of items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()])) {
    if (entry?.isDirectory) await walk(entry, drop);
    else add(drop, file.name, file);
  }
  return checked(drop);
}

export function dropFromPicker(files) {
  const drop = [];
  for (const file of files) add(drop, file.webkitRelativePath || file.name, file);
  return checked(drop);
}

/** The files and folders that the reader chose. */
export function rootsOf(drop) {
  return [...new Set(drop.map(({ path }) => path.split("/")[0]))];
}

export function hasModel(drop) {
  return drop.some(({ path }) => MODEL.test(path));
}

/** What the lesson is told to open. It finds for itself a model's buffers and textures, and a picture's JSON. */
export function pathsToOpen(drop) {
  const paths = drop.map(({ path }) => path).filter((path) => !/(^|\/)\./.test(path));
  if (hasModel(drop))
    return [MODEL, PANORAMA].flatMap((kind) => paths.toSorted().find((path) => kind.test(path)) ?? []);
  const roots = rootsOf(drop);
  const describes = (json, other) => other !== json && [other, other.replace(/\.\w+$/, "")].includes(json.slice(0, -5));
  return roots.filter((root) => !(/\.json$/i.test(root) && roots.some((other) => describes(root, other))));
}
