// Times a peer as a lesson's --report times itself: the median frame, each one waited for.

const nextFrame = () => new Promise(requestAnimationFrame);

/** `scene` has a WebGL context `gl`, and `draw(seconds)`. It may have `ready()` and `restart()`. */
async function measure(scene, frames) {
  const pixel = new Uint8Array(4);
  const draw = (seconds) => {
    const start = performance.now();
    scene.draw(seconds);
    scene.gl.readPixels(0, 0, 1, 1, scene.gl.RGBA, scene.gl.UNSIGNED_BYTE, pixel);
    return performance.now() - start;
  };
  for (let frame = 0; frame < 3 || scene.ready?.() === false; ++frame) {
    await nextFrame();
    draw(0);
  }
  scene.restart?.();
  const times = [];
  for (let frame = 0; frame < frames; ++frame) {
    await nextFrame();
    times.push(draw(frame / 60));
  }
  return { ms: times.sort((a, b) => a - b)[frames >> 1], picture: scene.gl.canvas.toDataURL() };
}

/** Offers a scene to the benchmark, which says how large to draw it and for how many frames. */
export function offer(make) {
  window.measure = async (width, height, frames) => measure(await make(width, height), frames);
}
