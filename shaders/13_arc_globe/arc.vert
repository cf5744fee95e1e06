// Bends the ribbon along a great circle, and turns it to face the screen.
#include "camera.glsl"
#include "shape.glsl"
#include "comet.glsl"

uniform float height_scale;
uniform float ribbon_points;

layout(location = 0) in vec2 along;  // this joint and its neighbour, from 0 to 1
layout(location = 1) in vec2 push;   // sideways, and forwards for an end's cap
layout(location = 2) in vec3 start;
layout(location = 3) in vec3 heading;
layout(location = 4) in vec2 angle_and_height;
layout(location = 5) in vec2 drawn;  // the tail and the head
layout(location = 6) in vec4 arc_colour;
out vec2 place;         // on the screen, in points
flat out vec4 segment;  // its two ends, in the same points
out float clearance;    // negative where the globe is in the way
out vec4 colour;
out float spark;
flat out int instance;

// The place that is a fraction t of the way along the route.
vec3 arc_point(float t) {
    float angle = t * angle_and_height.x;
    vec3 ground = cos(angle) * start + sin(angle) * heading;
    return ground * (1.0 + height_scale * angle_and_height.y * 4.0 * t * (1.0 - t));
}

// A place can be seen if it is nearer than the horizon, or if the line of sight to it misses the globe.
float clearance_of(vec3 position) {
    return max(dot(position, eye), length(cross(eye, normalize(position - eye)))) - 1.0;
}

void main() {
    vec3 position = arc_point(mix(drawn.x, drawn.y, along.x));
    vec2 here = pixel_of(position) / pixel_ratio;
    vec2 neighbour = pixel_of(arc_point(mix(drawn.x, drawn.y, along.y))) / pixel_ratio;
    vec2 forwards = normalize((here - neighbour) * sign(along.x - along.y) + vec2(1e-4, 0.0));
    vec2 sideways = vec2(-forwards.y, forwards.x);
    place = here + ribbon_points * (push.x * sideways + push.y * forwards);
    gl_Position = clip_of(place * pixel_ratio);
    segment = vec4(here, neighbour);
    clearance = clearance_of(position);
    if (clearance < -0.1) gl_Position = clip_of(here * pixel_ratio);  // well hidden: no width, and so no pixels
    colour = arc_colour;
    colour.a *= trail_at(along.x, drawn);
    spark = spark_at(along.x, drawn);
    instance = gl_InstanceID;
}
