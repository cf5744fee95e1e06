// A planet's air, from space or from inside it. Step 06h builds this.
// Places are in planet radii from its centre. Air is counted in air masses: 1 is the air above someone at sea level.

uniform float air_amount;  // 1 for a very clear day, 0 for no air
uniform float air_height;  // the air thins by a factor of e in this many radii: really 0.00133

const vec3 scattering = vec3(0.016, 0.043, 0.11);  // per air mass: blue is scattered most
const float sun_strength = 1.9;                    // what a white surface that faces the Sun gives back, in space
const vec3 night_glow = vec3(0.002, 0.005, 0.018);  // of thick air, with no Sun

// The air on a line that climbs from this radius, at an angle from overhead that has this cosine.
float air_climbing(float radius, float cosine) {
    float density = exp(min((1.0 - radius) / air_height, 10.0));
    return density * 2.0 / (cosine + sqrt(cosine * cosine + 2.55 * air_height));
}

// The air between a place and space. A line that dips is two level lines from its lowest point, less the part behind.
float air_to_space(vec3 place, vec3 direction) {
    float radius = length(place), cosine = dot(place, direction) / radius;
    if (cosine >= 0.0) return air_climbing(radius, cosine);
    return 2.0 * air_climbing(length(cross(place, direction)), 0.0) - air_climbing(radius, -cosine);
}

vec3 surviving(float masses) {
    return exp(-scattering * air_amount * masses);
}

// What is left of sunlight at a place. Ozone takes out some green as well, which turns sunsets pink.
vec3 sunlight_at(vec3 place, vec3 to_sun) {
    const vec3 ozone = vec3(0.004, 0.014, 0.001);  // per air mass
    float risen = smoothstep(-0.12, 0.0, dot(normalize(place), to_sun));
    return sun_strength * risen * exp(-(scattering + ozone) * air_amount * air_to_space(place, to_sun));
}

// The blue light of the whole sky, which lingers after sunset. `sun_height` is the sine of the Sun's elevation.
vec3 skylight_at(float sun_height) {
    return vec3(0.05, 0.09, 0.19) * smoothstep(-0.25, 0.25, sun_height);
}

// What is seen is `glow + through * behind`.
struct Haze {
    vec3 glow;
    vec3 through;
};

// So many air masses along a ray, all lit as the air is just above `lowest`, where most of it lies.
Haze haze_of(float masses, vec3 lowest, vec3 ray, vec3 to_sun) {
    vec3 up = normalize(lowest);
    float facing = dot(ray, to_sun), sun_height = dot(up, to_sun);
    float by_air = 0.17 * (1.0 + facing * facing);  // most forwards and backwards
    float by_dust = 0.02 / (1.02 - facing);         // nearly all forwards
    float dusk = 0.35 + 0.65 * smoothstep(-0.05, 0.4, sun_height);  // a low Sun lights only the upper air
    vec3 sunlight = dusk * sunlight_at(lowest + 0.4 * air_height * up, to_sun);
    vec3 through = surviving(masses), lost = 1.0 - through;
    vec3 once = sunlight * (by_air * lost + by_dust * lost.g * lost.b);  // dust is grey, and lies in thick air
    vec3 many_times = (1.2 * skylight_at(sun_height) + night_glow) * lost;
    return Haze(once + many_times, through);
}

// The air on a ray that misses the ground: the sky, or from space the planet's rim.
Haze haze_to_space(vec3 eye, vec3 ray, vec3 to_sun) {
    vec3 lowest = eye + max(-dot(eye, ray), 0.0) * ray;
    return haze_of(air_to_space(eye, ray), lowest, ray, to_sun);
}

// The air between the eye and a place that it can see: all the air beyond the lower one, less that beyond the higher.
Haze haze_between(vec3 eye, vec3 place, vec3 to_sun) {
    vec3 ray = normalize(place - eye);
    bool from_above = length(eye) > length(place);
    vec3 low = from_above ? place : eye, high = from_above ? eye : place, upwards = from_above ? -ray : ray;
    return haze_of(max(air_to_space(low, upwards) - air_to_space(high, upwards), 0.0), low, ray, to_sun);
}
