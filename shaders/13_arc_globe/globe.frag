// The halo and the bare globe, under the layer. From any side a sphere is a circle, so it needs no mesh.
#include "colour.glsl"

uniform float radius_pixels;
uniform float halo_radii;  // how far from the centre the halo ends
uniform vec3 night;        // the light of the sky beyond it
uniform sampler2D layer;

in vec2 place;
out vec4 pixel;

float fourth_power(float x) {
    return (x * x) * (x * x);
}

// `above` is the distance outside the outline, in its radii.
vec3 sky(float above, vec3 air) {
    float tight = fourth_power(1.0 / (1.0 + 16.0 * above));
    float wide = max(1.0 - above / (halo_radii - 1.0), 0.0);
    return night + wide * wide * wide * (air * tight + air * vec3(0.05, 0.05, 0.15));
}

// The air is thickest where we look along the ground, at the rim.
vec3 sea(float from_centre, float lit, vec3 air) {
    const vec3 shaded = vec3(0.002, 0.002, 0.02), bright = vec3(0.002, 0.008, 0.07);
    float rim = 1.0 - sqrt(max(1.0 - from_centre * from_centre, 0.0));
    return mix(shaded, bright, lit * lit) + air * (0.05 * rim * rim + 1.3 * rim * fourth_power(rim));
}

vec3 backdrop() {
    const vec3 violet = vec3(0.26, 0.04, 0.6), blue = vec3(0.12, 0.55, 1.8);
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
    vec3 under = backdrop();
    vec4 over = texelFetch(layer, ivec2(gl_FragCoord.xy), 0);
    pixel = vec4(srgb_from_linear(over.rgb + (1.0 - over.a) * under) + dither(), 1.0);
}
