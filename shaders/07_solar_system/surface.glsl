// What every body's fragment shader shares. All places are in the body's model: its radius is 1, and y is north.
#include "depth.glsl"

uniform sampler2D map;
uniform vec3 squash;
uniform vec3 eye;
uniform float pixel_size;

in vec3 on_sphere;
in vec2 uv;
out vec4 colour;

struct Surface {
    vec3 place, normal, to_eye;
};

Surface surface_here() {
    vec3 outward = normalize(on_sphere);
    return Surface(outward * squash, normalize(outward / squash), normalize(eye - outward * squash));
}

// Writes the fragment, fading the last pixel of the disc so that its edge is smooth.
void finish(vec3 light) {
    float from_centre = length(cross(on_sphere, normalize(eye / squash - on_sphere)));
    colour = vec4(light, 1.0) * clamp((1.0 - from_centre) / pixel_size, 0.0, 1.0);
    gl_FragDepth = logarithmic_depth();
}
