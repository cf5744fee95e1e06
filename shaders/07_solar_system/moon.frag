// The Moon, which turns red in the Earth's shadow.
#include "eclipse.glsl"
#include "sunlight.glsl"

// Dust throws light back the way it came, so a full moon is as bright at its edge as in its middle.
float dust() {
    return 0.25 + 1.3 / (0.4 + max(facing(sun), 0.0) + max(facing(eye), 0.0));
}

void main() {
    const vec3 sunsets = vec3(0.16, 0.035, 0.012);  // bent into the shadow by the Earth's air
    vec3 daylight = mix(sunsets, vec3(1.0), uneclipsed(place_here(), towards(sun)));
    finish(shade(texture(map, uv).rgb, daylight * dust()));
}
