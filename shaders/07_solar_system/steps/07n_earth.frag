// Lesson 06's Earth.
#include "earth.glsl"
#include "surface.glsl"

void main() {
    float sunshine = 1.0;
    finish(earth_light(normalize(on_sphere), eye, towards(sun), sunshine));
}
