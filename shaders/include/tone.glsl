// The tone curve, which fits light of any brightness into what a screen can show. Step 06e builds this.

// Light below the knee is left alone. Above it, light bends towards 1 instead of being cut off.
vec3 tone_map(vec3 light) {
    const float knee = 0.6, room = 1.0 - knee;
    vec3 over = max(light - knee, 0.0);
    return light - over + room * over / (over + room);
}
