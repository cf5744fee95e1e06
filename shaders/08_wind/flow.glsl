// A flow is the wind as the screen shows it: x is rightward and y upward, and 1 is the top speed.

const float fastest_flow = 15.0;
const float levels_per_flow = 8.0;
const float pixels_per_texel = 2.0;

// One byte is too coarse for a flow. xy has its whole levels, counted from 128, and zw the fractions that are left.
vec4 texel_from_flow(vec2 flow) {
    vec2 levels = 128.0 + levels_per_flow * flow;
    return vec4(floor(levels) / 255.0, fract(levels));
}

vec2 flow_from_texel(vec4 texel) {
    return (255.0 * texel.xy + texel.zw - 128.0) / levels_per_flow;
}
