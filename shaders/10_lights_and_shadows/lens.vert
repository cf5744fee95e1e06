// A full-screen triangle that also finds out, three times and not once a pixel, how much of the flame can be seen.
uniform mat4 clip_from_world;
uniform sampler2D depths;
uniform vec3 flame_front;  // a little towards the eye, so that the flame does not hide itself
uniform vec3 flare_colour;
uniform vec2 square_scale;

layout(location = 0) in vec2 corner;
out vec2 uv, place;  // a place is measured from the middle, in the same units across and up
flat out vec2 flame_place;
flat out vec3 flare;

const int probes = 64;
const float flame_radius_metres = 0.009;

float share_in_view() {
    // The first two rows of the matrix point along the screen's right and up.
    mat4 rows = transpose(clip_from_world);
    vec3 right = normalize(rows[0].xyz), up = normalize(rows[1].xyz);
    float seen = 0.0;
    for (int i = 0; i < probes; ++i) {
        // A sunflower's spiral covers a disc evenly.
        float angle = 2.39996 * float(i), radius = flame_radius_metres * sqrt((float(i) + 0.5) / float(probes));
        vec4 clip = clip_from_world * vec4(flame_front + radius * (cos(angle) * right + sin(angle) * up), 1.0);
        vec3 place = 0.5 + 0.5 * clip.xyz / clip.w;
        bool in_frame = all(lessThan(abs(clip.xyz), clip.www));
        if (in_frame && place.z <= textureLod(depths, place.xy, 0.0).r) seen += 1.0;
    }
    return seen / float(probes);
}

void main() {
    vec4 clip = clip_from_world * vec4(flame_front, 1.0);
    flame_place = clip.xy / max(clip.w, 0.001) / square_scale;
    flare = flare_colour * share_in_view();
    place = corner / square_scale;
    uv = 0.5 * corner + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
