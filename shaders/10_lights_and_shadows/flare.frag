// The pattern of a lens flare, to be added to the picture.
uniform vec3 flare_colour;

in vec2 place;
flat in vec2 flame_place;
flat in float seen;
out vec4 pixel;

// 1 at the flame, and a half at `half_size` from it.
float glow(vec2 half_size) {
    vec2 offset = (place - flame_place) / half_size;
    return 1.0 / (1.0 + dot(offset, offset));
}

// A disc with a brighter rim, on the line from the flame (at 1) through the middle of the picture (at 0).
float ghost(float along, float radius) {
    vec2 offset = (place - along * flame_place) / radius;
    float out_squared = dot(offset, offset);
    return (0.5 + 0.5 * out_squared) * clamp(4.0 - 4.0 * out_squared, 0.0, 1.0);
}

void main() {
    float halo = 0.9 * glow(vec2(0.035)), streak = 0.35 * glow(vec2(0.16, 0.003));
    vec3 ghosts = ghost(0.72, 0.035) * vec3(0.03, 0.04, 0.03) + ghost(-0.35, 0.09) * vec3(0.008, 0.03, 0.09) +
                  ghost(-0.9, 0.19) * vec3(0.012, 0.012, 0.06);
    pixel = vec4(seen * flare_colour * (halo + streak + ghosts), 0.0);
}
