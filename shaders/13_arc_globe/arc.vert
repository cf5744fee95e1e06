#define PASSED out
#include "camera.glsl"
#include "shape.glsl"

uniform float height_scale;

layout(location = 0) in vec3 ribbon;  // how far along, which side, and -1 or 1 for an end's cap
layout(location = 1) in vec3 start;
layout(location = 2) in vec3 heading;
layout(location = 3) in vec2 angle_and_height;
layout(location = 4) in vec2 drawn;  // the tail and the head
layout(location = 5) in vec4 arc_colour;

// The place that is a fraction t of the way along the route.
vec3 arc_point(float t) {
    float angle = t * angle_and_height.x;
    vec3 ground = cos(angle) * start + sin(angle) * heading;
    return ground * (1.0 + height_scale * angle_and_height.y * 4.0 * t * (1.0 - t));
}

void main() {
    float t = mix(drawn.x, drawn.y, ribbon.x);
    vec3 position = arc_point(t);

    vec2 chord = pixel_of(arc_point(min(t + 0.01, drawn.y))) - pixel_of(arc_point(max(t - 0.01, drawn.x)));
    vec2 forwards = length(chord) > 1e-4 ? normalize(chord) : vec2(1.0, 0.0);
    vec2 sideways = vec2(-forwards.y, forwards.x);
    offset = reach_points * ribbon.yz;
    gl_Position = clip_of(pixel_of(position) + frame_size.z * (offset.x * sideways + offset.y * forwards));

    // A place can be seen if it is nearer than the horizon, or if the line of sight to it misses the globe.
    clearance = vec2(dot(position, eye) - 1.0, length(cross(eye, normalize(position - eye))) - 1.0);

    // The head glows white while it flies, and the line fades towards its tail.
    float flying = 1.0 - smoothstep(0.97, 1.0, drawn.y);
    colour.rgb = mix(arc_colour.rgb, vec3(1.0), 0.6 * flying * pow(ribbon.x, 12.0));
    float tail = max(flying, smoothstep(0.0, 0.15, drawn.x));
    colour.a = arc_colour.a * mix(1.0, 0.12 + 0.88 * ribbon.x * ribbon.x, tail) * smoothstep(0.0, 0.03, drawn.y - drawn.x);
    size = vec3(0.0, 0.0, frame_size.z);
    instance = gl_InstanceID;
}
