// Which way scattered light goes. Step 21c builds this.
#include "air_depth.glsl"

const float whole_sphere = 4.0 * half_turn;  // steradians

// The share of scattered light, per steradian, that turns through an angle with this cosine.
float rayleigh_phase(float cosine) {
    return 0.75 * (1.0 + cosine * cosine) / whole_sphere;
}

// Cornette and Shanks's fit to Mie scattering.
vec3 mie_phase(float cosine, vec3 g) {
    vec3 gap = 1.0 + g * g - 2.0 * g * cosine;
    return 2.0 * rayleigh_phase(cosine) * (1.0 - g * g) / ((2.0 + g * g) * gap * sqrt(gap));
}

// The share of sunlight that a kilometre of air sends back along the ray, per steradian.
vec3 turned_to_eye(AirSample air, vec3 ray, vec3 sun) {
    float cosine = dot(ray, sun);
    return air.gas * rayleigh_phase(cosine) + air.dust * mie_phase(cosine, dust_forwardness);
}
