// Saturn's rings, which give back some light and hide some of what is behind them.
#include "depth.glsl"
#include "rings.glsl"

uniform vec3 eye, sun;
uniform vec3 squash;

in vec3 place;
out vec4 pixel;

// The picture is too coarse to show the fine ringlets, so waves stand in for them. Those finer than a pixel fade.
float ringlets(float radius) {
    const vec4 radians_per_radius = vec4(131.0, 227.0, 389.0, 613.0);
    vec4 strength = 0.05 * clamp(1.5 - 0.6 * radians_per_radius * fwidth(radius), 0.0, 1.0);
    return 1.0 + dot(strength, sin(radians_per_radius * radius));
}

// On the sunlit face, thick parts are the brightest. From the other side only what seeps through is seen.
vec3 ice_colour(float thickness, bool sunlit_face) {
    const vec3 thin_ice = vec3(0.80, 0.72, 0.66), thick_ice = vec3(1.0, 0.80, 0.55);
    float brightness = sunlit_face ? 0.11 + 0.42 * thickness : 0.02 + 0.45 * exp(-1.7 * thickness);
    return brightness * mix(thin_ice, thick_ice, min(0.6 * thickness, 1.0));
}

// 1 if the straight line from here to `end` misses the planet, and 0 if it hits.
float clear_of_planet(vec3 end) {
    vec3 line = end / squash - place;  // dividing by `squash` makes the planet a ball of radius 1
    vec3 ray = normalize(line);
    float closest = length(place + ray * clamp(-dot(place, ray), 0.0, length(line)));
    return clamp(1.0 + (closest - 1.0) / max(fwidth(closest), 1e-5), 0.0, 1.0);
}

void main() {
    float thickness = ring_thickness(length(place)) * ringlets(length(place));
    vec3 to_sun = normalize(sun - place), to_eye = normalize(eye - place);
    float opacity = 1.0 - through_rings(thickness, to_eye);
    float daylight = 0.3 + 0.7 * smoothstep(0.0, 0.2, abs(to_sun.y));
    opacity *= clear_of_planet(eye);
    daylight *= clear_of_planet(sun);
    if (opacity < 0.02) discard;
    pixel = vec4(ice_colour(thickness, to_sun.y * to_eye.y > 0.0) * (0.008 + daylight), 1.0) * opacity;
    gl_FragDepth = logarithmic_depth();
}
