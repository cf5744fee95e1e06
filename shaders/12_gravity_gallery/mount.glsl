// A photograph in a mount of cream card.
#include "sprite.glsl"

uniform sampler2D picture;
uniform vec2 half_size;
uniform vec2 picture_half_size;

float from_edge() {
    vec2 inside = half_size - abs(local);
    return min(inside.x, inside.y);
}

float border() {
    return half_size.x - picture_half_size.x;
}

// How much of this pixel is within `inner` of the edge. It fades out as `outer` comes within a pixel of `inner`.
float band(float outer, float inner) {
    return cover(inner - from_edge()) * clamp((inner - outer) / pixel_metres(), 0.0, 1.0);
}

vec3 mounted_picture(float card_from) {
    const vec3 card = vec3(0.86, 0.83, 0.76);
    vec2 uv = 0.5 + vec2(0.5, -0.5) * local / picture_half_size;
    vec4 texel = texture(picture, uv, -0.5);
    return mix(texel.rgb + (1.0 - texel.a) * card, card, band(card_from, border()));
}
