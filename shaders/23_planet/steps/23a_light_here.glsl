// For a fragment shader: what light_arriving.glsl found, and the way back to the eye.
#include "air_rays.glsl"
#include "storable.glsl"

in vec3 relative, sunlight, skylight;

// East, up and south.
mat3 axes_here() {
    vec3 up = planet_ray(planet_place(relative)), east = normalize(vec3(up.z + 1e-9, 0.0, -up.x));
    return mat3(east, up, cross(east, up));
}

vec3 sun_here() {
    return sunlight;
}

vec4 through_haze(vec3 radiance) {
    return vec4(storable(radiance), 1.0);
}
