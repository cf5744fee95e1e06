// Lesson 06's Earth.
#include "earth.glsl"
#include "eclipse.glsl"
#include "surface.glsl"

void main() {
    float sunshine = uneclipsed(place_here(), towards(sun));
    finish(earth_light(normalize(on_sphere), eye, towards(sun), sunshine));
}
