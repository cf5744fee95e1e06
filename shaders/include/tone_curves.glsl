// Five ways to fit light of any brightness into the range 0 to 1. Step 17c builds this.
#include "tone.glsl"

vec3 none_curve(vec3 light) {
    return min(light, 1.0);
}

vec3 knee_curve(vec3 light) {
    return tone_map(light);
}

vec3 reinhard_curve(vec3 light) {
    return light / (1.0 + light);
}

// Krzysztof Narkowicz's fit to the film industry's ACES curve: a toe that deepens shadows, and a long shoulder.
vec3 s_curve(vec3 x) {
    return min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1.0);
}

// In film each layer catches a little of the other layers' light, so that any strong enough colour turns white.
vec3 filmic_curve(vec3 light) {
    const float leak = 0.06, speed = 0.7;
    float grey = (light.r + light.g + light.b) / 3.0;
    return s_curve(speed * mix(light, vec3(grey), leak));
}

// Bends the strongest channel, and scales the other two with it, so the hue stays. What does not fit whitens it.
vec3 hue_curve(vec3 light) {
    const float whitening = 0.15;
    float peak = max(max(light.r, light.g), max(light.b, 1e-6));
    float bent = tone_map(vec3(peak)).r;
    return bent * mix(vec3(1.0), light / peak, 1.0 / (1.0 + whitening * (peak - bent)));
}
