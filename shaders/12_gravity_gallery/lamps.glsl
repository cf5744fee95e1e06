// The room's light: three warm spotlights just above the ceiling's edge, and a soft fill.
uniform vec2 room_size;  // its width, and the y of its ceiling

float spotlight(float lamp_x, vec3 position, vec3 normal) {
    const vec3 aim = vec3(0.0, -0.91, -0.415);
    const float strength = 7.5, outer_cosine = 0.86, inner_cosine = 0.97;
    vec3 to_lamp = vec3(lamp_x, room_size.y + 0.55, 0.95) - position;
    vec3 direction = normalize(to_lamp);
    float cone = smoothstep(outer_cosine, inner_cosine, -dot(direction, aim));
    return strength * cone * max(dot(normal, direction), 0.0) / dot(to_lamp, to_lamp);
}

vec3 lamp_light(vec3 position, vec3 normal) {
    const vec3 warm = vec3(1.0, 0.86, 0.66);
    float apart = 0.32 * room_size.x;
    return warm * (spotlight(-apart, position, normal) + spotlight(0.0, position, normal) +
                   spotlight(apart, position, normal));
}

vec3 fill_light(vec3 position, vec3 normal) {
    const vec3 cool = vec3(0.95, 0.97, 1.0);
    float across = position.x / room_size.x;
    return cool * (1.0 - 1.3 * across * across) * 0.3 * (1.0 + normal.y + normal.z);
}

// For what is on show, which must be easy to see wherever it lands.
vec3 display_light(vec3 position, vec3 normal) {
    return 0.45 * lamp_light(position, normal) + 1.5 * fill_light(position, normal);
}
