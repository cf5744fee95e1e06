// The colour scales, in sRGB. The legend compiles this file as C++, so its numbers end in f.

vec3 rgb(int hex) {
    return vec3(hex >> 16, (hex >> 8) & 255, hex & 255) / 255.0f;
}

// Runs from `start` through four more colours as `share` goes from 0 to 1.
vec3 ramp(float share, vec3 start, int a, int b, int c, int d) {
    vec4 reached = clamp(4.0f * share - vec4(0.0f, 1.0f, 2.0f, 3.0f), 0.0f, 1.0f);
    return mix(start, rgb(a), reached.x) + reached.y * (rgb(b) - rgb(a)) + reached.z * (rgb(c) - rgb(b)) +
           reached.w * (rgb(d) - rgb(c));
}

vec3 trail_colour(float share) {
    return ramp(share, rgb(0x6484ea), 0x8ce6fa, 0xe6ffbe, 0xffd2a0, 0xffe6fa);
}

// These two stay dark enough for a trail to show on any part of them.
vec3 speed_colour(float share) {
    vec3 lower = ramp(2.0f * share, rgb(0x080c34), 0x0d2464, 0x094c74, 0x0e705c, 0x568228);
    return ramp(2.0f * share - 1.0f, lower, 0xa8761c, 0xb8422c, 0xa82468, 0x9a3cc0);
}

vec3 scalar_colour(float share) {
    vec3 lower = ramp(2.0f * share, rgb(0x3a1458), 0x201c6c, 0x103c78, 0x0a5468, 0x145c44);
    return ramp(2.0f * share - 1.0f, lower, 0x4c5c1c, 0x785214, 0x7c2c18, 0x540c28);
}
