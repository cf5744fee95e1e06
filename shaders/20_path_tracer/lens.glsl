// A lens that is wider than a point, and so is sharp at only one distance.
#include "globe.glsl"
#include "rays.glsl"

uniform float focus_distance, lens_radius;

// The ray from a random place on the lens, which crosses the pinhole's ray where things are in focus.
Ray through_lens(Ray pinhole, vec2 random) {
    float around = 2.0 * pi * random.x;
    vec3 shift = world_from_view * vec3(lens_radius * sqrt(random.y) * vec2(cos(around), sin(around)), 0.0);
    float reach = focus_distance / dot(pinhole.direction, -world_from_view[2]);
    return Ray(pinhole.origin + shift, normalize(reach * pinhole.direction - shift));
}
