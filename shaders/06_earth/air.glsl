// The atmosphere, for both the ground and the rim. Air is counted in "air masses": 1 is the air straight overhead.
#include "colour.glsl"

uniform vec3 eye;
uniform vec3 to_sun;
uniform float air_amount;

const vec3 scattering = vec3(0.016, 0.040, 0.098);  // per air mass: blue is scattered most
const float horizon_masses = 40.0;
const float sun_strength = 2.2;

// The air between space and the ground, along a line whose angle from overhead has this cosine.
float air_masses(float cosine) {
    cosine = max(cosine, 0.0);
    return inversesqrt(cosine * cosine + 1.0 / (horizon_masses * horizon_masses));
}

vec3 surviving(float masses) {
    return exp(-scattering * air_amount * masses);
}

// What is left of sunlight when the Sun is this high. Ozone takes out some green, which turns sunsets pink.
vec3 sunlight_at(float sun_height) {
    const vec3 ozone = vec3(0.004, 0.014, 0.001);
    return sun_strength * exp(-(scattering + ozone) * air_amount * air_masses(sun_height));
}

// Adds the glow of the air to the light that comes from behind it.
vec3 through_air(vec3 behind, float masses, float sun_height, vec3 to_eye) {
    // High air stays lit after sunset. The last of the twilight has been scattered many times, and is deep blue.
    vec3 direct = smoothstep(-0.12, 0.4, sun_height) * sunlight_at(max(sun_height, 0.0) + 0.04);
    vec3 twilight = vec3(0.02, 0.04, 0.12) * (0.25 + smoothstep(-0.35, 0.1, sun_height));
    float towards_sun = dot(to_eye, to_sun);
    float spread = 0.22 * (1.0 + 0.5 * towards_sun * towards_sun);  // air scatters most forwards and backwards
    float haze = 8.0 * pow(max(-towards_sun, 0.0), 24.0);           // and dust scatters forwards
    vec3 glow = direct * (spread * vec3(0.8, 1.05, 1.4) + haze) + twilight;
    return mix(glow, behind, surviving(masses));
}

// Rolls bright light off gently instead of clipping it, as film does, and encodes it for the screen.
vec4 develop(vec3 light) {
    return vec4(srgb_from_linear(light * inversesqrt(1.0 + light * light)), 1.0);
}
