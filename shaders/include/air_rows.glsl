// How the air's tables are laid out. Step 21d builds this.
#include "air_rays.glsl"
#include "table.glsl"

// A table's rows are heights, crowded near the ground.
float row_of_radius(float radius) {
    return sqrt(clamp((radius - ground_km) / (top_km - ground_km), 0.0, 1.0));
}

float radius_of_row(float row) {
    return mix(ground_km + 0.002, top_km, row * row);
}

// The cosine of the angle from overhead to the horizon.
float horizon_cosine(float radius) {
    return -sqrt(max((radius - ground_km) * (radius + ground_km), 0.0)) / radius;
}
