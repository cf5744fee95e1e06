// Bakes the flow. It is zero off the map, where there is no data, and across a tear.
#include "field.glsl"
#include "flow.glsl"
#include "view.glsl"

out vec4 pixel;

void main() {
    const float nudge_radians = 0.002;
    vec4 under = point_under(pixels_per_texel * gl_FragCoord.xy);
    vec2 blowing = wind_at(under.xyz);
    vec3 ahead = normalize(under.xyz + nudge_radians * along_ground(under.xyz, blowing));
    vec2 flow = (pixel_of(ahead).xy - pixel_of(under.xyz).xy) / (nudge_radians * pixels_per_radius);
    bool blows = under.w < 0.0 && has_data(blowing) && length(flow) < fastest_flow;
    pixel = texel_from_flow(blows ? flow : vec2(0.0));
}
