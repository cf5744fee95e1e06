// Thin paper, which glows with the flame inside it.
#include "view.glsl"

in vec3 position, normal, on_shell;
flat in vec4 colour;
out vec4 pixel;

// 0 for the part of an image that misses the pool.
float in_sight() {
    const vec2 pool = vec2(2.2, 5.5);
    vec2 on_water = mix(eye, position, eye.y / max(eye.y - position.y, 1e-3)).xz;
    return position.y > 0.0 || all(lessThan(abs(on_water), pool)) ? 1.0 : 0.0;
}

void main() {
    const vec3 flame = vec3(0.0, 0.06, 0.0);
    const float clear_face_on = 0.68, flame_power = 0.1;
    vec3 from_flame = on_shell - flame;
    float cosine = abs(dot(normalize(normal), normalize(eye - position)));
    float alpha = (1.0 - pow(clear_face_on, 1.0 / max(cosine, 0.2))) * colour.a * in_sight();
    vec3 glow = colour.rgb * flame_power / (dot(from_flame, from_flame) + 1e-4);
    pixel = vec4(glow, alpha);
}
