// Writes the value of PROBE, an expression that functions_test.cpp defines.
#include "air_haze.glsl"
#include "air_sky.glsl"
#include "air_skylight.glsl"
#include "air_source.glsl"
#include "cloud_march.glsl"
#include "cloud_shadow.glsl"

out vec4 texel;

const vec3 east = vec3(1.0, 0.0, 0.0), up = vec3(0.0, 1.0, 0.0);

vec3 cloud_radiance(vec3 metres_from_eye, float cover) {
    return vec3(0.0);
}

vec3 depth_to_space(vec3 from, vec3 ray) {
    return optical_depth(from, ray, air_span(from, ray, false), 200);
}

// The integrals over the sphere of Rayleigh's phase, of Mie's, and of Mie's times the cosine.
vec3 phase_integrals(float g) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4000; ++i) {
        float cosine = (float(i) + 0.5) / 2000.0 - 1.0, mie = mie_phase(cosine, vec3(g)).r;
        sum += vec3(rayleigh_phase(cosine), mie, mie * cosine) * whole_sphere / 4000.0;
    }
    return sum;
}

vec3 sky_integral() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 2000; ++i) {
        vec3 ray = spiral_direction(i, sqrt((float(i) + 0.5) / 2000.0));
        sum += sky_radiance(ray) * half_turn / 2000.0;
    }
    return sum;
}

AirPath marched_to(vec3 metres_from_eye) {
    vec3 from = eye_km * eye_up, ray = planet_ray(metres_from_eye), span = air_span(from, ray, meets_ground(from, ray));
    return march_air(from, ray, min(span, 0.001 * length(metres_from_eye)), planet_to_sun, 400);
}

float hidden_by_clouds(vec3 direction, float farthest_metres) {
    float metres;
    return march_clouds(direction, farthest_metres, metres).a;
}

void main() {
    texel = vec4(vec3(PROBE), 1.0);
}
