// One step in the life of a grain of dust. Its xy is a place on the screen, in pixels, and its w is its age.
#include "cell.glsl"
#include "flow.glsl"

uniform sampler2D flow_map;
uniform vec2 box_low, box_span;  // in pixels
uniform float step_pixels;       // how far the top speed carries a grain in this step

// True if a step crosses into the next column, or the next row if it is more up and down than across.
bool moves_on(vec2 from, vec2 stride) {
    bvec2 crosses = notEqual(floor(from + stride), floor(from));
    return abs(stride.x) > abs(stride.y) ? crosses.x : crosses.y;
}

// The grain after this step. `from` is the pixel where the step began; its z is negative if nothing should be drawn.
vec4 drift(int index, vec4 stored, out vec3 from) {
    vec4 grain = aged(index, stored, vec3(box_low + box_span * within_own_cell(index), 0.0));
    vec2 uv = grain.xy / (pixels_per_texel * vec2(textureSize(flow_map, 0)));
    vec2 stride = step_pixels * flow_from_texel(textureLod(flow_map, uv, 0.0));
    from = vec3(floor(grain.xy), moves_on(grain.xy, stride) ? 1.0 : -1.0);
    return vec4(grain.xy + stride, grain.zw);
}
