// Saturn, in the shadow of its rings.
#include "rings.glsl"
#include "sunlight.glsl"

// Walks towards the Sun as far as the plane of the rings, y = 0. A negative walk means that they are behind us.
float past_rings(vec3 place, vec3 to_sun) {
    float walk = -place.y / (abs(to_sun.y) > 1e-4 ? to_sun.y : 1e-4);
    float thickness = ring_thickness(length(place + walk * to_sun));
    return walk > 0.0 ? through_rings(thickness, to_sun) : 1.0;
}

void main() {
    vec3 albedo = pow(texture(map, uv).rgb, vec3(1.6)) * vec3(0.85, 0.88, 1.05);  // brings out the pale bands
    finish(shade(albedo, vec3(0.03 + 0.97 * past_rings(place_here(), towards(sun)))));
}
