// The room's light: three warm spotlights above the frame, and a soft fill.
uniform vec3 room;  // its width, and the heights of its floor and ceiling

float spotlight(float lamp_x, vec3 position, vec3 normal) {
    const vec3 aim = vec3(0.0, -0.91, -0.415);
    vec3 to_lamp = vec3(lamp_x, room.z + 0.55, 0.95) - position;
    float nearness = inversesqrt(dot(to_lamp, to_lamp));
    vec3 direction = to_lamp * nearness;
    float cone = smoothstep(0.86, 0.97, -dot(direction, aim));
    return 7.5 * cone * max(dot(normal, direction), 0.0) * nearness * nearness;
}

vec3 lamp_light(vec3 position, vec3 normal) {
    float apart = 0.32 * room.x;
    return vec3(1.0, 0.86, 0.66) * (spotlight(-apart, position, normal) + spotlight(0.0, position, normal) +
                                    spotlight(apart, position, normal));
}

// It fades towards the sides of the room.
vec3 fill_light(vec3 position, vec3 normal) {
    float across = position.x / room.x;
    return vec3(0.95, 0.97, 1.0) * (1.0 - 1.3 * across * across) * (0.3 + 0.3 * normal.y + 0.3 * normal.z);
}
