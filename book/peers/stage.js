// What the three.js scenes share.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { HDRLoader } from "three/addons/loaders/HDRLoader.js";

export function stage(width, height, degrees) {
  const renderer = new THREE.WebGLRenderer({ antialias: false });
  renderer.setSize(width, height);
  document.body.append(renderer.domElement);
  const camera = new THREE.PerspectiveCamera(degrees, width / height, 0.1, 200);
  return { renderer, camera, scene: new THREE.Scene(), gl: renderer.getContext() };
}

/** The lantern fills the height, lit by and in front of the sunset. tools/book/peers.py gives ours the same view. */
export async function lantern(width, height) {
  const made = stage(width, height, 40);
  const sky = await new HDRLoader().loadAsync("assets/panoramas/sunset.hdr");
  sky.mapping = THREE.EquirectangularReflectionMapping;
  made.scene.background = made.scene.environment = sky;
  made.scene.add((await new GLTFLoader().loadAsync("assets/models/lantern.glb")).scene);
  made.camera.position.set(4, 13, 38);
  made.camera.lookAt(4, 13, 0);
  return made;
}
