// The beach, which the land draws above the water line and the sea draws below it.

vec3 sand_albedo(float above_water_metres) {
    const vec3 wet = vec3(0.23, 0.175, 0.105), dry = vec3(0.42, 0.35, 0.23);
    return mix(wet, dry, smoothstep(0.45, 0.95, above_water_metres));
}
