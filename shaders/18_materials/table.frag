// The light that the table sends to the eye.
#include "exposed.glsl"
#include "table.glsl"

uniform sampler2D wood_map;
uniform sampler2D varnish;
uniform vec2 film_size;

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
    vec4 coat = texture(varnish, gl_FragCoord.xy / film_size);
    float polish = max(upward, 0.0) * min(0.55 + 0.45 * wood.g / mean_wood.g, 1.0);  // the dark grain is duller
    light = light * (1.0 - polish * coat.a) + polish * coat.rgb / exposure;
    pixel = vec4(exposed(light), 1.0);
}
