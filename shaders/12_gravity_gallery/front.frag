// The front of a slab: a moulded frame, a card mount, and the picture. All three are painted on one flat square.
#include "colour.glsl"
#include "lamps.glsl"

uniform sampler2D picture;
uniform vec2 half_size;
uniform vec2 picture_half_size;
uniform vec3 frame_colour;
uniform float frame_share;
uniform float pixel_metres;
uniform vec3 eye;

in vec3 local;
in vec3 world_position;
flat in vec2 world_right;
out vec4 pixel;

// How much of this pixel is past a line, given how far its centre is past it.
float cover(float metres) {
    return clamp(0.5 + metres / pixel_metres, 0.0, 1.0);
}

void main() {
    vec2 inside = half_size - abs(local.xy);
    float from_edge = min(inside.x, inside.y);
    float border = half_size.x - picture_half_size.x, frame_width = max(frame_share * border, 1e-5);
    float on_frame = cover(frame_width - from_edge) * min(frame_width / pixel_metres, 1.0);

    // The way out through the nearest edge, turned with the slab.
    vec2 outwards = sign(local.xy) * mix(vec2(1.0, 0.0), vec2(0.0, 1.0), cover(inside.x - inside.y));
    outwards = mat2(world_right, -world_right.y, world_right.x) * outwards;

    const vec3 card = vec3(0.86, 0.83, 0.76);
    vec2 uv = 0.5 + vec2(0.5, -0.5) * local.xy / picture_half_size;
    vec4 texel = texture(picture, uv, -0.5);  // half a mipmap sharper
    vec3 colour = texel.rgb + (1.0 - texel.a) * card;
    colour = mix(colour, card, cover(border - from_edge) * min((border - frame_width) / pixel_metres, 1.0));
    // The frame stands proud, so it shades what is just below it.
    float shaded = 1.0 - smoothstep(0.0, frame_width * (0.4 + 0.3 * outwards.y), from_edge - frame_width);
    colour = mix(colour * (1.0 - 0.55 * shaded), frame_colour, on_frame);

    // The moulding is a normal that rolls over a ridge, and then over a smaller one if there are pixels to show it.
    float across = from_edge / frame_width;
    float slope = 0.9 * cos(3.1416 * across) + 0.7 * sin(12.566 * across) * smoothstep(4.0, 9.0, frame_width / pixel_metres);
    vec3 normal = normalize(vec3(on_frame * slope * outwards, 1.0));

    vec3 light = 0.4 * lamp_light(world_position, normal) + 1.3 * fill_light(world_position, normal);
    vec3 halfway = normalize(normalize(eye - world_position) + vec3(-0.3, 0.85, 0.43));
    float highlight = on_frame * pow(max(dot(normal, halfway), 0.0), 24.0);
    pixel = vec4(srgb_from_linear(colour * light + highlight * (0.08 + 0.7 * frame_colour)), cover(from_edge));
}
