#include "rings.glsl"
#include "sunlight.glsl"

void main() {
    Surface surface = surface_here();

    // Walk towards the Sun as far as the plane of the rings, y = 0. A negative walk means that they are behind us.
    vec3 to_sun = normalize(sun - surface.place);
    float walk = -surface.place.y / (abs(to_sun.y) > 1e-4 ? to_sun.y : 1e-4);
    float thickness = ring_thickness(length(surface.place + walk * to_sun));
    float daylight = walk > 0.0 ? through_rings(thickness, to_sun) : 1.0;

    vec3 albedo = pow(texture(map, uv).rgb, vec3(1.6)) * vec3(0.85, 0.88, 1.05);  // brings out the pale bands
    finish(soften(shade(surface, albedo, vec3(0.03 + 0.97 * daylight))));
}
