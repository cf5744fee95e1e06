// three.js: a Phong Earth with lesson 06's maps, a sphere of clouds and a halo, at lesson 06's size.
import * as THREE from "three";

import { stage } from "./stage.js";
import { offer } from "./timing.js";

const HALO = {
  vertexShader: `varying vec3 facing;
        void main() { facing = normalMatrix * normal; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`,
  fragmentShader: `varying vec3 facing;
        void main() { gl_FragColor = vec4(0.3, 0.6, 1.0, 1.0) * pow(max(0.6 - normalize(facing).z, 0.0), 4.0); }`,
  side: THREE.BackSide,
  blending: THREE.AdditiveBlending,
  transparent: true,
};

offer(async (width, height) => {
  const { renderer, camera, scene, gl } = stage(width, height, 30);
  const load = (name) => new THREE.TextureLoader().loadAsync(`assets/earth/${name}`);
  const names = ["day.jpg", "night.jpg", "ocean.png", "relief.png", "clouds.jpg"];
  const [map, emissiveMap, specularMap, bumpMap, alphaMap] = await Promise.all(names.map(load));
  map.colorSpace = emissiveMap.colorSpace = THREE.SRGBColorSpace;
  const ball = (radius, material) => new THREE.Mesh(new THREE.SphereGeometry(radius, 64, 32), material);
  const earth = new THREE.Group().add(
    ball(1, new THREE.MeshPhongMaterial({ map, emissiveMap, specularMap, bumpMap, emissive: 0x888888 })),
    ball(1.01, new THREE.MeshPhongMaterial({ alphaMap, transparent: true })),
    ball(1.04, new THREE.ShaderMaterial(HALO)),
  );
  const sun = new THREE.DirectionalLight(0xffffff, 3);
  sun.position.set(-1, 0.2, 0.6);
  scene.add(earth, sun);
  camera.position.z = 4.4;
  const draw = (seconds) => {
    earth.rotation.y = 0.1 * seconds - 1.2;
    renderer.render(scene, camera);
  };
  return { gl, draw };
});
