uniform float seconds;

// A number from -1 to 1 that looks random, but depends only on the point. Whole-number arithmetic gives the same
// answer on every GPU.
float hash(ivec2 point) {
    uint bits = uint(point.x) * 0x9E3779B1u + uint(point.y) * 0x85EBCA77u;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    return float(int(bits >> 16)) / 32768.0 - 1.0;
}

// Random values at the corners of each square, blended smoothly: the slope along x and y, then the value.
vec3 value_noise(vec2 p) {
    ivec2 corner = ivec2(floor(p));
    float a = hash(corner), b = hash(corner + ivec2(1, 0));
    float c = hash(corner + ivec2(0, 1)), d = hash(corner + ivec2(1, 1));
    vec2 t = fract(p);
    vec2 blend = t * t * (3.0 - 2.0 * t);
    vec2 slope = 6.0 * t * (1.0 - t) * vec2(mix(b - a, d - c, blend.y), mix(c - a, d - b, blend.x));
    return vec3(slope, mix(mix(a, b, blend.x), mix(c, d, blend.x), blend.y));
}

// The slope of several layers of noise. Each is twice as fine as the last and half as high, so just as steep.
vec2 noise_slope(vec2 xz, int octaves) {
    vec2 slope = vec2(0.0);
    mat2 noise_from_world = mat2(1.0 / 6.0);
    for (int i = 0; i < octaves; ++i) {
        vec2 tilt = value_noise(noise_from_world * xz + 0.35 * seconds).xy * noise_from_world;
        slope += 0.045 * tilt / length(noise_from_world[0]);
        noise_from_world *= 2.0 * mat2(0.8, 0.6, -0.6, 0.8);  // turned too, so that the squares do not line up
    }
    return slope;
}
