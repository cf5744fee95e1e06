// Cesium: the Natural Earth tiles that come with it, from lesson 14's orbit. It asks nothing of any other server.
import * as Cesium from "cesium";

import { offer } from "./timing.js";

offer(async (width, height) => {
  window.CESIUM_BASE_URL = "cesium/";
  const holder = document.body.appendChild(document.createElement("div"));
  const tiles = await Cesium.TileMapServiceImageryProvider.fromUrl("cesium/Assets/Textures/NaturalEarthII");
  const widget = new Cesium.CesiumWidget(holder, {
    baseLayer: new Cesium.ImageryLayer(tiles),
    useDefaultRenderLoop: false,
    msaaSamples: 1,
    contextOptions: { webgl: { antialias: false } },
  });
  Object.assign(widget.canvas.style, { width: `${width}px`, height: `${height}px` });
  widget.resize();
  widget.camera.frustum.fov = 2 * Math.atan((Math.tan(Cesium.Math.toRadians(20)) * width) / height); // across
  widget.camera.setView({ destination: Cesium.Cartesian3.fromDegrees(-99, 27, 13.5e6) });
  let settled = 0;
  const ready = () => (settled = widget.scene.globe.tilesLoaded ? settled + 1 : 0) > 10;
  return { gl: widget.canvas.getContext("webgl2"), draw: () => widget.render(), ready };
});
