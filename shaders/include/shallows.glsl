// What shallow water does to waves. Step 09o builds this.

// Large waves die down in the shallows, so that no trough digs into the bed.
float calm_in_shallows(float depth_metres, float wave_height_metres) {
    return smoothstep(0.0, 4.0 * wave_height_metres + 0.01, depth_metres);
}
