// Where each point of the relief is, and how large and how bright.
#include "relief.glsl"
#include "whirl.glsl"

uniform float tilt;  // 0 when the picture is seen face on, and 1 when it is seen well from the side
uniform float eye_distance;

void main() {
    vec3 position = raised_home();
    float width = gapless_width(), shade = hill_shade();

    float shrink = mix(1.0 - position.y / eye_distance, 1.0, tilt);  // keeps a raised point over its own pixel
    position.xz *= shrink;
    width = shrink * mix(exact_width, width, tilt);
    shade = mix(1.0, shade, tilt);

    const float flying_width = 0.6, flying_shade = 1.25;
    float away = fly(position, 2.0 * home.xz / picture_size, dice(home.xz), cell * longer_side());
    width = mix(width, flying_width, away);
    shade = mix(shade, flying_shade, away);

    place_point(position, width * cell, shade * colour.rgb);
}
