// What every body's fragment shader shares. All places are in the body's model: its radius is 1, and y is north.
#include "depth.glsl"
#include "tone.glsl"

uniform sampler2D map;
uniform vec3 squash, eye, sun;
uniform float pixel_size;  // in radii

in vec3 on_sphere;
in vec2 uv;
out vec4 pixel;

vec3 place_here() {
    return normalize(on_sphere) * squash;
}

vec3 towards(vec3 point) {
    return normalize(point - place_here());
}

// The cosine of the angle between the surface's normal and the way to a point.
float facing(vec3 point) {
    return dot(normalize(on_sphere / squash), towards(point));
}

// The share of this pixel that the body covers.
float coverage() {
    float from_centre = length(cross(on_sphere, normalize(eye / squash - on_sphere)));
    return clamp((1.0 - from_centre) / pixel_size, 0.0, 1.0);
}

void finish(vec3 light) {
    pixel = vec4(tone_map(light), 1.0) * coverage();
    gl_FragDepth = logarithmic_depth();
}
