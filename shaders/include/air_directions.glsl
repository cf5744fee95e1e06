// Where a direction from the eye is kept in a table. Step 21f builds this.
#include "air_rays.glsl"

// Across, from under the Sun to opposite it. Up, from straight down, past the horizon at 0.5, to the edge of the air.
vec2 share_of_ray(vec3 ray) {
    float rise = dot(ray, eye_up);
    vec3 level = ray - rise * eye_up;
    float run = length(level) + 1e-12, above = atan(run, -rise) - horizon_angle;
    float root = sqrt(abs(above) / (above < 0.0 ? horizon_angle : top_angle - horizon_angle));
    return vec2(0.5 * distance(level / run, sunward), 0.5 + 0.5 * sign(above) * root);
}

vec3 ray_of_share(vec2 share) {
    float root = 2.0 * share.y - 1.0;
    float angle = mix(horizon_angle, root < 0.0 ? 0.0 : top_angle, root * root);
    float along = 1.0 - 2.0 * share.x * share.x, across = sqrt(max(1.0 - along * along, 0.0));
    return normalize(sin(angle) * (along * sunward + across * cross(eye_up, sunward)) - cos(angle) * eye_up);
}
