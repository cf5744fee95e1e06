// A scene of four balls, of which the largest is the ground.
#include "spot.glsl"

// Each is a centre and a radius.
const vec4 balls[4] = vec4[](vec4(0.0, -100.0, 0.0, 100.0), vec4(0.0, 0.6, 0.0, 0.6), vec4(-0.85, 0.395, 0.7, 0.4),
                             vec4(1.0, 0.295, 0.25, 0.3));
const vec3 colours[4] = vec3[](vec3(0.5), vec3(0.95, 0.7, 0.35), vec3(0.8, 0.1, 0.06), vec3(0.85));

float reach_to_ball(Ray ray, vec4 ball) {
    float nearest = dot(ball.xyz - ray.origin, ray.direction);
    vec3 miss = along(ray, nearest) - ball.xyz;
    float half_chord_squared = ball.w * ball.w - dot(miss, miss);
    if (half_chord_squared < 0.0) return nowhere;
    float reach = nearest - sqrt(half_chord_squared);
    return reach > 0.0 ? reach : nowhere;
}

Hit first_hit(Ray ray) {
    Hit hit = no_hit;
    for (int i = 0; i < balls.length(); ++i) {
        float reach = reach_to_ball(ray, balls[i]);
        if (reach < hit.reach) hit = Hit(reach, i, vec2(0.0));
    }
    return hit;
}

Spot spot_at(Ray ray, Hit hit) {
    const float hair = 0.001;
    vec3 position = along(ray, hit.reach), normal = normalize(position - balls[hit.shape].xyz);
    return Spot(position + hair * normal, normal, colours[hit.shape], vec3(0.0), hit.shape == 1 ? 1.0 : 0.0, 0.0);
}
