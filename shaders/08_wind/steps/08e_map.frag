// The colour of the map at each pixel.
#include "colour.glsl"
#include "field.glsl"
#include "palette.glsl"
#include "view.glsl"

out vec4 pixel;

const vec3 space = vec3(0.0012, 0.0018, 0.004);
const vec3 bare_ground = vec3(0.003, 0.005, 0.013);
const vec3 air = vec3(0.03, 0.08, 0.22);

// Darker and bluer towards the rim, so that the globe looks round.
vec3 rounded(vec3 light, vec3 point) {
    float facing = clamp((view_from_earth * point).z, 0.0, 1.0);
    return light * mix(0.25, 1.0, smoothstep(0.0, 0.75, facing)) + air * pow(1.0 - facing, 5.0);
}

// A thin bright glow round the globe, and a wide faint one.
vec3 halo(float pixels_beyond) {
    float radii = max(pixels_beyond, 0.0) / pixels_per_radius;
    return air * (0.6 * exp(-70.0 * radii) + 0.1 * exp(-10.0 * radii));
}

void main() {
    vec4 under = point_under(gl_FragCoord.xy);
    vec2 blowing = wind_at(under.xyz);
    vec3 ground = has_data(blowing) ? speed_colour(length(blowing)) : bare_ground;
    vec3 outside = space;
    if (PROJECTION == orthographic) {
        ground = rounded(ground, under.xyz);
        outside += halo(under.w);
    }
    float miss = distance(pixel_of(under.xyz).xy, gl_FragCoord.xy) / pixels_per_radius;
    if (under.w < -1.0 && miss > 0.01) ground = vec3(1.0);
    vec3 light = mix(outside, ground, clamp(0.5 - under.w, 0.0, 1.0));
    pixel = vec4(srgb_from_linear(light), 1.0);
}
