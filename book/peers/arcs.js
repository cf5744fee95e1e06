// globe.gl: a textured globe of lesson 13's size, with as many moving arcs as that draws, between the shipped cities.
import Globe from "globe.gl";

import { offer } from "./timing.js";

offer(async (width, height) => {
  const rows = (await (await fetch("assets/places/cities.csv")).text()).trim().split("\n").slice(1);
  const cities = rows.map((row) => row.split(",").slice(-2).map(Number));
  const arcs = Array.from({ length: 100 }, (_, index) => {
    const [[startLng, startLat], [endLng, endLat]] = [cities[index], cities[index + 100]];
    return { startLng, startLat, endLng, endLat };
  });
  const settings = { animateIn: false, rendererConfig: { antialias: false } };
  const globe = new Globe(document.body, settings).width(width).height(height);
  globe.arcsData(arcs).arcStroke(0.3).arcsTransitionDuration(0).arcDashLength(0.5).arcDashAnimateTime(2000);
  await new Promise((loaded) => globe.onGlobeReady(loaded).globeImageUrl("assets/earth/day.jpg"));
  globe.pointOfView({ lng: -46, lat: 26, altitude: 1.79 });
  await new Promise((built) => setTimeout(built, 1000));
  globe.pauseAnimation();
  return { gl: globe.renderer().getContext(), draw: () => globe.renderer().render(globe.scene(), globe.camera()) };
});
