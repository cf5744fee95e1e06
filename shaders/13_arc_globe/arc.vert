#define PASSED out
#include "camera.glsl"
#include "shape.glsl"

uniform float height_scale;
uniform float trim_points;  // narrows the ribbon, which costs the glow but saves pixels

layout(location = 0) in vec2 along;  // this joint and its neighbour, from 0 to 1
layout(location = 1) in vec2 push;   // sideways, and forwards for an end's cap
layout(location = 2) in vec3 start;
layout(location = 3) in vec3 heading;
layout(location = 4) in vec2 angle_and_height;
layout(location = 5) in vec2 drawn;  // the tail and the head
layout(location = 6) in vec4 arc_colour;
out float spark;  // 1 at a flying head

// The place that is a fraction t of the way along the route.
vec3 arc_point(float t) {
    float angle = t * angle_and_height.x;
    vec3 ground = cos(angle) * start + sin(angle) * heading;
    return ground * (1.0 + height_scale * angle_and_height.y * 4.0 * t * (1.0 - t));
}

void main() {
    vec3 position = arc_point(mix(drawn.x, drawn.y, along.x));
    vec2 here = pixel_of(position) / frame_size.z;
    vec2 neighbour = pixel_of(arc_point(mix(drawn.x, drawn.y, along.y))) / frame_size.z;
    segment = vec4(here, neighbour);

    vec2 forwards = normalize((here - neighbour) * sign(along.x - along.y) + vec2(1e-4, 0.0));
    vec2 sideways = vec2(-forwards.y, forwards.x);
    place = here + (reach_points - trim_points) * (push.x * sideways + push.y * forwards);
    gl_Position = clip_of(place * frame_size.z);

    // A place can be seen if it is nearer than the horizon, or if the line of sight to it misses the globe.
    clearance = vec2(dot(position, eye) - 1.0, length(cross(eye, normalize(position - eye))) - 1.0);

    // The head glows white while it flies, and the line fades towards its tail.
    float flying = 1.0 - smoothstep(0.97, 1.0, drawn.y);
    spark = flying * pow(along.x, 24.0);
    float tail = max(flying, smoothstep(0.0, 0.15, drawn.x));
    colour = arc_colour;
    colour.a *= mix(1.0, 0.12 + 0.88 * along.x * along.x, tail);
    colour.a *= smoothstep(0.0, 0.03, drawn.y - drawn.x);
    size = vec3(reach_points - trim_points, 0.0, frame_size.z);
    instance = gl_InstanceID;
}
