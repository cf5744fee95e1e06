// three-gpu-pathtracer: the same model and panorama, one sample for each pixel in each frame, with no tone curve.
import { WebGLPathTracer } from "three-gpu-pathtracer";

import { lantern } from "./stage.js";
import { offer } from "./timing.js";

offer(async (width, height) => {
  const { renderer, camera, scene, gl } = await lantern(width, height);
  const tracer = new WebGLPathTracer(renderer);
  Object.assign(tracer, { bounces: 4, renderDelay: 0, fadeDuration: 0, minSamples: 0, rasterizeScene: false });
  tracer.tiles.set(1, 1);
  tracer.setScene(scene, camera);
  return { gl, draw: () => tracer.renderSample(), ready: () => tracer.samples >= 2, restart: () => tracer.reset() };
});
