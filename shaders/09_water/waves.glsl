// Waves on deep water, as a sum of sines.

const float turn = 6.2831853;    // radians
const float gravity = 9.80665;   // metres a second, each second
const float wind_radians = 0.9;  // the way that the waves run, from +x towards +z

// The dispersion relation: the seconds from one crest to the next. Four times the length takes twice as long.
float wave_period(float length_metres) {
    return sqrt(turn * length_metres / gravity);
}

// The slope along x and z, then the height. Each wave is shorter and lower than the last, and runs another way.
vec3 sine_waves(vec2 xz, float seconds, int count, float height_metres, float length_metres) {
    const float shorter = 0.79, lower = 0.7;
    vec3 sum = vec3(0.0);
    float amplitude = height_metres / 2.0;
    for (int i = 0; i < count; ++i) {
        float angle = wind_radians + sin(2.4 * float(i));
        vec2 k = turn / length_metres * vec2(cos(angle), sin(angle));
        float phase = dot(k, xz) - turn * seconds / wave_period(length_metres);
        sum += amplitude * vec3(k * cos(phase), sin(phase));
        length_metres *= shorter;
        amplitude *= lower;
    }
    return sum;
}

// A surface that climbs towards +x leans back towards -x.
vec3 normal_from_slope(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}
