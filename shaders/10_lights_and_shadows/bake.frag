// One texel of a prop's mask.
#include "reach.glsl"

in vec3 world_position;
in vec3 blended_normal;
out vec4 pixel;

void main() {
    pixel = packed_reach(reach_at(world_position, normalize(blended_normal)));
}
