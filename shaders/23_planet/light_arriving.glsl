// For a vertex shader: the light that arrives at a point, which changes slowly enough to be found at vertices.
#include "air_haze.glsl"
#include "air_skylight.glsl"
#include "air_sunlight.glsl"

out vec3 relative, sunlight, skylight;
out vec3 glow, through;

void find_light(vec3 metres_from_eye) {
    relative = metres_from_eye;
    sunlight = sunlight_reaching(relative);
    skylight = skylight_reaching(relative);
    Veil veil = air_between(relative);
    glow = veil.glow;
    through = veil.through;
}
