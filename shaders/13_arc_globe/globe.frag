// The sky, the halo and the bare globe, under the layer. From any side a sphere is a circle, so it needs no mesh.
#include "colour.glsl"

uniform vec2 centre_pixels;
uniform float radius_pixels;
uniform sampler2D layer;

out vec4 pixel;

float fourth_power(float x) {
    return (x * x) * (x * x);
}

// `above` is the distance outside the outline, in its radii.
vec3 sky(float above, vec3 air) {
    const vec3 night = vec3(0.0012, 0.0035, 0.013);
    float tight = fourth_power(1.0 / (1.0 + 11.0 * above)), wide = fourth_power(1.0 / (1.0 + 1.3 * above));
    return night + air * (0.42 * tight + 0.03 * wide);
}

// The air is thickest where we look along the ground, at the rim.
vec3 sea(float from_centre, float lit, vec3 air) {
    const vec3 shaded = vec3(0.002, 0.003, 0.018), bright = vec3(0.007, 0.014, 0.085);
    float rim = 1.0 - sqrt(max(1.0 - from_centre * from_centre, 0.0));
    return mix(shaded, bright, lit * lit) + air * (0.04 * rim * rim + 0.7 * fourth_power(rim));
}

// `place` is measured from the globe's centre, in the radii of its outline.
vec3 backdrop(vec2 place) {
    const vec3 violet = vec3(0.05, 0.025, 0.2), blue = vec3(0.1, 0.3, 1.0);
    const vec2 to_light = vec2(-0.6, 0.8);
    float from_centre = length(place);
    float lit = 0.5 + 0.5 * dot(place, to_light) / max(from_centre, 1.0);
    vec3 air = mix(violet, blue, lit * lit * lit);
    float inside = clamp(0.5 + (1.0 - from_centre) * radius_pixels, 0.0, 1.0);
    return mix(sky(max(from_centre - 1.0, 0.0), air), sea(from_centre, lit, air), inside);
}

// Up to half a level either way, in a fine pattern.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.75, 0.5625))) - 0.5) / 255.0;
}

void main() {
    vec3 under = backdrop((gl_FragCoord.xy - centre_pixels) / radius_pixels);
    vec4 over = texelFetch(layer, ivec2(gl_FragCoord.xy), 0);
    pixel = vec4(srgb_from_linear(over.rgb + (1.0 - over.a) * under) + dither(), 1.0);
}
