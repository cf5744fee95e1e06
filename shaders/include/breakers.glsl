// Lines of breakers that follow any coast. `clock` is in seconds. Step 09q builds this.

// How far a place is through the cycle from one breaker to the next, from 0 to 1. `patches` makes some parts late.
float surf_phase(float depth_metres, float patches, float clock) {
    const float breakers_a_second = 0.16;
    return fract(0.9 * sqrt(max(depth_metres, 0.0) + 0.4) + breakers_a_second * clock + 1.6 * patches);
}

// How much foam there is, from 0 to 1: a trail behind each crest, and a fringe along the sand.
float froth(float depth_metres, float patches, float clock) {
    const float breaking_metres = 4.0, fringe_metres = 0.3;
    float phase = surf_phase(depth_metres, patches, clock);
    float trail = min(16.0 * phase, (1.0 - phase) * (1.0 - phase));
    float fringe = 1.0 - smoothstep(0.0, fringe_metres, depth_metres);
    return max(trail * (1.0 - smoothstep(0.3, breaking_metres, depth_metres)), 0.8 * fringe);
}
