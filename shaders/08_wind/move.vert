// Moves one particle and draws it.
#include "field.glsl"
#include "flat_dot.glsl"
#include "life.glsl"

uniform float top_speed;     // metres per second
uniform float step_radians;  // how far that speed carries a particle in this step

layout(location = 0) in vec4 stored;
out vec4 moved;  // captured into the other buffer
out vec3 light;

void main() {
    vec2 random = 2.0 * dice(gl_VertexID) - 1.0;
    vec4 particle = aged(gl_VertexID, stored, point_at(vec2(half_turn * random.x, asin(random.y))));
    vec2 blowing = wind_at(particle.xyz);
    moved = vec4(normalize(particle.xyz + step_radians * along_ground(particle.xyz, blowing)), particle.w);

    light = dot_colour(top_speed * length(blowing));
    gl_Position = clip_of(moved.xyz);
    gl_PointSize = 1.0;
}
