// Fetching a lesson's files. However that fails, the reader is told the same thing.

export function notLoaded(what) {
  return new Error(`Could not load ${what}. Check the connection, and try again.`);
}

async function get(address, read) {
  try {
    const response = await fetch(address);
    if (response.ok) return await read(response);
  } catch {
    // reported below
  }
  throw notLoaded(String(address).split("/").pop());
}

export function getJson(address) {
  return get(address, (response) => response.json());
}

/** The files' bytes by name. Their sizes come from the manifest, since a compressed reply does not give them. */
export async function download(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const transform = (chunk, output) => {
    onProgress((received += chunk.length) / total);
    output.enqueue(chunk);
  };
  const counted = ({ body }) => new Response(body.pipeThrough(new TransformStream({ transform }))).arrayBuffer();
  const one = async (path) => [path, new Uint8Array(await get(path, counted))];
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(one)));
}
