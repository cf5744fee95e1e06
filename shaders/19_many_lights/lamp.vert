// Stands a disc just behind a lamp's ball of light, and makes it wide enough to back all of it.
#include "view.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 lamp_ball;
layout(location = 2) in vec4 lamp_intensity;
flat out vec4 ball;
flat out vec3 intensity;

vec4 behind_ball(vec3 to_lamp, float reach) {
    float metres = length(to_lamp), spread = reach / sqrt(metres * metres - reach * reach);
    vec3 way = to_lamp / metres;
    vec3 right = normalize(cross(way, abs(way.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0))), up = cross(right, way);
    return clip_from_world * vec4(eye + (metres + reach) * (way + spread * (corner.x * right + corner.y * up)), 1.0);
}

vec4 over_screen(float depth) {
    vec4 clip = clip_from_world * vec4(eye + depth * ahead, 1.0);
    return vec4(2.0 * corner, clip.z / clip.w, 1.0);
}

void main() {
    ball = lamp_ball;
    intensity = lamp_intensity.rgb;
    bool outside = distance(ball.xyz, eye) > 1.1 * ball.w;
    gl_Position = outside ? behind_ball(ball.xyz - eye, ball.w) : over_screen(2.1 * ball.w);
}
