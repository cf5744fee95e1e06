// A model by lamplight. Where its file says that it glows, it is as bright as a lamp.
#include "lamplight.glsl"
#include "surface.glsl"

uniform vec3 glow;
out vec4 pixel;

void main() {
    Surface surface = surface_here();
    vec3 upright = vec3(1.0, surface_position.y < 0.0 ? -1.0 : 1.0, 1.0);
    vec3 lit = surface.base_colour * lamplight(upright * surface_position, upright * surface.normal);
    pixel = vec4(lit + glow * surface.emitted, cut_out(surface.alpha));
}
