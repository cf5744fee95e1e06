// Puts the picture together, and encodes it for the window.
#include "colour.glsl"
#include "palette.glsl"
#include "stamp.glsl"

uniform sampler2D backdrop;  // its alpha is the wind's speed
uniform sampler2D streak_stamps;
uniform sampler2D dust_stamps;
uniform float dust_seconds;
in vec2 uv;
out vec4 pixel;

void main() {
    vec4 ground = texture(backdrop, uv);
    vec3 light = ground.rgb;
    vec3 trail = trail_colour(ground.a);
    light += 0.08 * trail * trail * freshness(texture(dust_stamps, uv).r, dust_seconds);
    float streak = freshness(texture(streak_stamps, uv).r, trail_seconds);
    light = mix(light, trail, clamp(1.2 * streak - 0.02, 0.0, 1.0));
    pixel = vec4(srgb_from_linear(light), 1.0);
}
