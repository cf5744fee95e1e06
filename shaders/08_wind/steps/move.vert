// Moves one particle and draws it.
#include "../field.glsl"
#include "../hash.glsl"
#include "flat_map.glsl"

uniform sampler2D wind;  // metres per second, divided by `top_speed`
uniform FieldLayout wind_layout;
uniform float top_speed;
uniform float radians_per_speed;  // how far 1 m/s carries a particle in this step
uniform vec2 lives;               // lifetimes since the start: at the last step and at this one
uniform float stamp;

layout(location = 0) in vec3 point;
out vec3 moved;  // captured into the other buffer
out vec3 light;

void main() {
    vec2 east_north = top_speed * field_at(wind, wind_layout, point);
    moved = normalize(point + radians_per_speed * along_ground(point, east_north));

    // Each particle has a birthday of its own, so that they do not all vanish at once.
    uint own = hash(uint(gl_VertexID) + 1u);
    ivec2 life = ivec2(floor(lives + halves(own).x));
    if (life.x != life.y) {
        vec2 random = 2.0 * halves(hash(own + uint(life.y))) - 1.0;
        moved = point_at(vec2(half_turn * random.x, asin(random.y)));
    }

    light = speed_colour(length(top_speed * field_at(wind, wind_layout, moved)));
    gl_Position = vec4(clip_of(moved), 2.0 * stamp - 1.0, 1.0);
    gl_PointSize = 1.0;
}
