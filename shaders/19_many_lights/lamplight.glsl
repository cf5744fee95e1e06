// What a surface reflects of one small lamp.
#include "material.glsl"

// The inverse square, eased down to nothing at the lamp's reach, and kept finite at its middle.
float falloff(float metres_squared, float reach) {
    const float core_metres = 0.2;
    float share = metres_squared / (reach * reach);
    float window = max(1.0 - share * share, 0.0);
    return window * window / (metres_squared + core_metres * core_metres);
}

// `ball` is the lamp's position, and then its reach.
vec3 lamplight(Material material, vec3 position, vec3 to_eye, vec4 ball, vec3 intensity) {
    vec3 offset = ball.xyz - position;
    float metres_squared = max(dot(offset, offset), 1e-8);
    vec3 to_lamp = offset * inversesqrt(metres_squared);
    return intensity * falloff(metres_squared, ball.w) * reflected(material, to_eye, to_lamp);
}
