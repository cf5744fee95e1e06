// For a vertex shader: the light that arrives at a point, which changes slowly enough to be found at vertices.
#include "air_skylight.glsl"
#include "air_sunlight.glsl"

out vec3 relative, sunlight, skylight;

void find_light(vec3 metres_from_eye) {
    relative = metres_from_eye;
    sunlight = sunlight_reaching(relative);
    skylight = skylight_reaching(relative);
}
