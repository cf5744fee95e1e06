// The WebGL context that a lesson draws with.
const SOFTWARE = /llvmpipe|softpipe|SwiftShader|Software|Basic Render/;

/** Some browsers say only "WebKit WebGL" unless they are asked in this way. */
function rendererOf(gl) {
  const plain = gl.getParameter(gl.RENDERER);
  const names = plain === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
  return names ? gl.getParameter(names.UNMASKED_RENDERER_WEBGL) : plain;
}

/** A canvas keeps the first context that it gives out, so the one made here is the one that SDL gets. */
export function makeContext(canvas, repeatable) {
  const trial = document.createElement("canvas").getContext("webgl2");
  const renderer = trial && rendererOf(trial);
  trial?.getExtension("WEBGL_lose_context")?.loseContext();
  const antialias = !repeatable && !SOFTWARE.test(renderer);
  const gl = trial && canvas.getContext("webgl2", { alpha: false, antialias, preserveDrawingBuffer: repeatable });
  if (!gl)
    throw new Error("This browser gives no WebGL 2, so the lesson cannot run here. The picture is what it draws.");

  const getParameter = gl.getParameter.bind(gl);
  gl.getParameter = (name) => (name === gl.RENDERER ? renderer : getParameter(name));
  // WebGL's finish() does not wait, and --report needs it to. Reading a pixel does.
  gl.finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return gl;
}
