// Turns the ages of the stamps into trails, and lays them over the backdrop.
#include "palette.glsl"
#include "stamp.glsl"

uniform sampler2D backdrop;  // sRGB, with the wind's speed as its alpha
uniform sampler2D streak_stamps;
uniform sampler2D dust_stamps;
uniform float now_seconds;
uniform vec2 trail_seconds;  // of streaks and of dust

in vec2 uv;
out vec4 colour;

void main() {
    vec4 ground = texture(backdrop, uv);
    float streak = freshness(texture(streak_stamps, uv).r, now_seconds, trail_seconds.x);
    float dust = freshness(texture(dust_stamps, uv).r, now_seconds, trail_seconds.y);

    // The square of an sRGB value is close to its light. Here the exact curve would cost as much as a fourth texture.
    vec3 trail = trail_colour(ground.a);
    trail *= trail;
    vec3 light = ground.rgb * ground.rgb + 0.08 * dust * trail * trail;
    colour = vec4(sqrt(mix(light, trail, clamp(1.3 * streak - 0.02, 0.0, 1.0))), 1.0);
}
