// three.js: a glTF model lit by a panorama, through a tone curve.
import { NeutralToneMapping } from "three";

import { lantern } from "./stage.js";
import { offer } from "./timing.js";

offer(async (width, height) => {
  const { renderer, camera, scene, gl } = await lantern(width, height);
  renderer.toneMapping = NeutralToneMapping;
  return { gl, draw: () => renderer.render(scene, camera) };
});
