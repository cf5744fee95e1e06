// For tables of the light from all around a place: the Sun's height across, and the place's up. Step 21e builds this.
#include "air_sunlight.glsl"

// Columns are crowded near sunset, when the light changes fastest.
vec2 share_of_place(vec3 place, vec3 sun) {
    float radius = length(place), cosine = dot(place, sun) / radius;
    return vec2(0.5 + 0.5 * sign(cosine) * sqrt(abs(cosine)), row_of_radius(radius));
}

vec3 sun_of_column(float column) {
    float root = 2.0 * column - 1.0, cosine = root * abs(root);
    return vec3(sqrt(max(1.0 - cosine * cosine, 0.0)), cosine, 0.0);
}

// A direction with this y. For i = 0, 1, 2 and so on they wind round the y axis, and never line up.
vec3 spiral_direction(int i, float y) {
    const float golden_angle = 2.39996323;
    float angle = golden_angle * float(i), level = sqrt(1.0 - y * y);
    return vec3(level * cos(angle), y, level * sin(angle));
}
