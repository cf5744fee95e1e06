// Shows a shadow map: white is near the light, and black is far from it.
#include "depths.glsl"

uniform sampler2D map;
uniform vec2 near_far;  // zero for an orthographic camera, whose depths are in even steps already
uniform vec2 square_scale;

in vec2 uv;
out vec4 pixel;

void main() {
    vec2 place = (uv - 0.5) / square_scale + 0.5;
    float depth = texture(map, place).r;
    if (near_far.y > 0.0) depth = smoothstep(0.7, 1.5, metres_from_depth(depth, near_far));
    pixel = place == clamp(place, 0.0, 1.0) ? vec4(vec3(1.0 - depth), 1.0) : vec4(0.11, 0.13, 0.18, 1.0);
}
