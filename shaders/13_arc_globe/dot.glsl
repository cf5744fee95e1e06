// The size and colour of a dot of land. `scale` is the pixels that one unit covers there.
#include "camera.glsl"

uniform float radius;

// A dot much smaller than a pixel would twinkle. Draw it larger, and fainter to match.
float dot_pixels(float scale) {
    return max(radius * scale, 0.8);
}

vec4 dot_colour(vec3 centre, float scale) {
    const vec3 shaded = vec3(0.14, 0.08, 0.7), lit = vec3(0.07, 0.22, 1.0);
    const vec2 to_light = vec2(-0.6, 0.8);
    float towards_light = dot(pixel_of(centre) - pixel_of(vec3(0.0)), to_light) / scale;
    float true_share = radius * scale / dot_pixels(scale);
    float opacity = true_share * true_share * smoothstep(0.0, 0.45, facing(centre));
    return opacity * vec4(mix(shaded, lit, smoothstep(-0.9, 0.9, towards_light)), 1.0);
}
