// What lies beyond the Earth's edge: its rim of air, and the Sun.
#include "air.glsl"
#include "tone.glsl"

uniform vec3 to_sun;
uniform vec3 eye;
in vec3 world_position;
out vec4 pixel;

// The Sun's disc, and the glare that it makes in a lens, so many radians from its middle.
vec3 sun_at(float angle) {
    const float sun_radius = 0.0047, glare_radius = 0.22;  // in radians
    const vec3 glare_colour = vec3(1.0, 0.9, 0.75);
    float disc = 40.0 * (1.0 - smoothstep(0.9 * sun_radius, 1.1 * sun_radius, angle));
    float radii = angle / sun_radius;
    float glare = 5.0 / (1.0 + radii * radii) * (1.0 - smoothstep(0.0, glare_radius, angle));
    return disc + glare * glare_colour;
}

void main() {
    vec3 ray = normalize(world_position - eye);
    Haze haze = haze_to_space(eye, ray, to_sun);
    pixel = vec4(tone_map(haze.glow + haze.through * sun_at(distance(ray, to_sun))), 1.0);
}
