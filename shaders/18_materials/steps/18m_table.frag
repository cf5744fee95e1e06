// The light that the table sends to the eye.
#include "exposed.glsl"
#include "steps/18m_table.glsl"

uniform sampler2D wood_map;

in vec3 position;
in float upward;
out vec4 pixel;

// Oil soaks in, so that light meets the wood's colour twice.
vec3 oiled_wood() {
    const float tile_metres = 0.45;
    vec3 bare = read_blurred(wood_map, position.zx / tile_metres, length(dFdx(position)) / tile_metres).rgb;
    return 0.75 * bare * bare;
}

void main() {
    vec3 wood = oiled_wood();
    vec3 light = wood * light_on_table(position.xz, 0.0) * (0.55 + 0.45 * upward);
    pixel = vec4(exposed(light), 1.0);
}
