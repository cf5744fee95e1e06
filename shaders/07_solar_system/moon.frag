#include "eclipse.glsl"
#include "sunlight.glsl"

void main() {
    Surface surface = surface_here();
    vec3 to_sun = normalize(sun - surface.place);
    vec3 sunsets = vec3(0.16, 0.035, 0.012);  // bent into the shadow by the Earth's air
    vec3 daylight = mix(sunsets, vec3(1.0), uneclipsed(surface.place, to_sun));

    // Dust throws light back the way it came, so a full moon is as bright at its edge as in its middle.
    float dust = 1.3 / (0.4 + max(dot(surface.normal, to_sun), 0.0) + max(dot(surface.normal, surface.to_eye), 0.0));
    finish(soften(shade(surface, texture(map, uv).rgb, daylight * (0.25 + dust))));
}
