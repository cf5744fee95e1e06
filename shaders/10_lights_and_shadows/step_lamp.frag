#include "colour.glsl"
#include "depths.glsl"
#include "fragment.glsl"
#include "lights.glsl"

uniform samplerCubeShadow cube;
uniform vec2 near_far;
uniform Lamp lamp;
uniform vec3 colour;

void main() {
    vec3 normal = normalize(blended_normal);
    vec3 from_lamp = position - lamp.position;
    from_lamp += 0.008 * (length(from_lamp) * normal - from_lamp);  // the bias: two texels, which grow with distance
    float lit = texture(cube, vec4(from_lamp, depth_from_metres(ahead_in_cube(from_lamp), near_far)));

    vec3 arriving = lit * falling_on(normal, point_light(lamp, position));
    pixel = vec4(srgb_from_linear(colour * (arriving + vec3(0.03, 0.04, 0.06))), 1.0);
}
