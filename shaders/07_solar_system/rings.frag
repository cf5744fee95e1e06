#include "depth.glsl"
#include "rings.glsl"

uniform vec3 eye, sun, squash;

in vec3 place;
out vec4 colour;

// The picture is too coarse to show the fine ringlets, so waves stand in for them. Those finer than a pixel fade.
float ringlets(float radius) {
    vec4 waves = vec4(131.0, 227.0, 389.0, 613.0);
    vec4 strength = 0.05 * clamp(1.5 - 0.6 * waves * fwidth(radius), 0.0, 1.0);
    return 1.0 + dot(strength, sin(waves * radius));
}

// 1 if the straight line from here to `end` misses the planet, and 0 if it hits.
float clear_of_planet(vec3 end) {
    vec3 line = end / squash - place;  // dividing by `squash` makes the planet a ball of radius 1
    vec3 ray = normalize(line);
    float closest = length(place + ray * clamp(-dot(place, ray), 0.0, length(line)));
    return clamp(1.0 + (closest - 1.0) / max(fwidth(closest), 1e-5), 0.0, 1.0);
}

void main() {
    float radius = length(place);
    float thickness = ring_thickness(radius) * ringlets(radius);
    vec3 to_sun = normalize(sun - place), to_eye = normalize(eye - place);
    float opacity = (1.0 - through_rings(thickness, to_eye)) * clear_of_planet(eye);
    float daylight = clear_of_planet(sun);

    // On the sunlit face, thick parts are the brightest. From the other side only what seeps through is seen.
    bool sunlit_face = to_sun.y * to_eye.y > 0.0;
    float brightness = sunlit_face ? 0.11 + 0.42 * thickness : 0.02 + 0.45 * exp(-1.7 * thickness);
    vec3 ice = mix(vec3(0.80, 0.72, 0.66), vec3(1.0, 0.80, 0.55), min(0.6 * thickness, 1.0));
    float low_sun = 0.3 + 0.7 * smoothstep(0.0, 0.2, abs(to_sun.y));

    if (opacity < 0.02) discard;
    colour = vec4(ice * brightness * (0.008 + daylight * low_sun), 1.0) * opacity;
    gl_FragDepth = logarithmic_depth();
}
