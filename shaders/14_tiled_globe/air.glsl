// The atmosphere. Positions are in kilometres from the Earth's centre, stretched north to south to make it a ball.
uniform vec3 eye_km;
uniform vec3 to_sun;

const float ground_km = 6378.137;
const float top_km = ground_km + 90.0;
const vec3 stretch = vec3(1.0, 1.0, 1.0033641);
const float sun_power = 3.3;

// Air scatters blue most. Dust scatters all colours alike, mostly onwards, and keeps near the ground.
const vec3 air_per_km = vec3(0.0042, 0.0108, 0.0240);
const float dust_per_km = 0.006;
const vec2 thinning_km = vec2(8.0, 2.2);  // air and dust thin by a factor of e over these heights

// The share of sunlight that gets down to a height, where the sine of the sun's elevation is `sine`.
vec3 sunlight(float height_km, float sine) {
    float slant = sine > 0.0 ? 35.0 / (34.0 * sine + 1.0) : 35.0 * exp(min(-30.0 * sine, 20.0));
    return exp(-0.6 * air_per_km * thinning_km.x * exp(-height_km / thinning_km.x) * slant);
}

struct Haze {
    vec3 glow;     // the light that the air sends towards the eye
    vec3 through;  // the share that is left of the light from behind it
};

// Adds up the air along a ray from the eye. The steps are shortest at the ray's lowest point, where the air is thickest.
Haze haze_along(vec3 ray, float length_km, int steps) {
    float lowest = -dot(eye_km, ray);
    vec3 nearest = eye_km + lowest * ray;
    float half_chord = sqrt(max(top_km * top_km - dot(nearest, nearest), 0.0));
    float start = clamp(lowest - half_chord, 0.0, length_km), end = clamp(lowest + half_chord, 0.0, length_km);
    lowest = clamp(lowest, start, end);
    float first = -sqrt(lowest - start), stride = (sqrt(end - lowest) - first) / float(steps);

    float facing = dot(ray, to_sun);
    vec2 phase = vec2(0.2 * (1.0 + facing * facing), 0.16 + 0.1 * pow(1.36 - 1.2 * facing, -1.5));
    Haze haze = Haze(vec3(0.0), vec3(1.0));
    for (int index = 0; index < steps; ++index) {
        float root = first + (float(index) + 0.5) * stride;
        vec3 point = eye_km + (lowest + root * abs(root)) * ray;
        float radius = length(point), height_km = max(radius - ground_km, 0.0);
        vec2 amount = exp(-height_km / thinning_km) * (2.0 * max(abs(root), 0.25 * stride) * stride);
        vec3 air = amount.x * air_per_km;
        float dust = amount.y * dust_per_km;
        float sine = dot(point, to_sun) / radius;
        // The second part stands in for light that has bounced more than once, which is bluish.
        vec3 lit = sunlight(height_km, sine) * (air * phase.x + dust * phase.y) +
                   smoothstep(-0.16, 0.3, sine) * vec3(0.03, 0.07, 0.15) * (air + dust);
        vec3 kept = exp(-air - dust);
        haze.glow += haze.through * (1.0 - kept) * lit / (air + dust + 1e-9);
        haze.through *= kept;
    }
    haze.glow *= sun_power;
    return haze;
}
