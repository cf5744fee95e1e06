// The sky, the halo and the bare globe. From any side a sphere is a circle, so it needs no mesh.
#include "colour.glsl"

uniform vec2 centre_pixels;
uniform float radius_pixels;
uniform sampler2D layer;

out vec4 pixel;

void main() {
    vec2 place = (gl_FragCoord.xy - centre_pixels) / radius_pixels;
    float out_from_centre = length(place);
    float towards_light = dot(place, vec2(-0.6, 0.8));

    float lit = 0.5 + 0.5 * towards_light / max(out_from_centre, 1.0);
    vec3 air = mix(vec3(0.05, 0.025, 0.2), vec3(0.1, 0.3, 1.0), lit * lit * lit);

    float above = max(out_from_centre - 1.0, 0.0);
    float near = 1.0 / (1.0 + 11.0 * above), far = 1.0 / (1.0 + 1.3 * above);
    vec3 sky = vec3(0.0012, 0.0035, 0.013) + air * (0.42 * near * near * near * near + 0.03 * far * far * far * far);

    // The air is thickest where we look along the ground, at the rim.
    float rim = 1.0 - sqrt(max(1.0 - dot(place, place), 0.0));
    vec3 sea = mix(vec3(0.002, 0.003, 0.018), vec3(0.007, 0.014, 0.085), lit * lit);
    sea += air * rim * rim * (0.04 + 0.7 * rim * rim);

    vec3 light = mix(sky, sea, clamp(0.5 + (1.0 - out_from_centre) * radius_pixels, 0.0, 1.0));
    vec4 over = texelFetch(layer, ivec2(gl_FragCoord.xy), 0);
    // Half a level of fine noise breaks up the bands that so slow a gradient would show.
    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.75, 0.5625))) - 0.5) / 255.0;
    pixel = vec4(srgb_from_linear(over.rgb + (1.0 - over.a) * light) + dither, 1.0);
}
