// What makes a moving arc look like a comet. `along` runs from 0 at its tail to 1 at its head.

// 1 until the head is about to land.
float flying(vec2 drawn) {
    return 1.0 - smoothstep(0.97, 1.0, drawn.y);
}

// 1 at a flying head, and soon nothing behind it.
float spark_at(float along, vec2 drawn) {
    return flying(drawn) * pow(along, 24.0);
}

// The opacity: an arc fades towards its tail while either end moves, and as a whole when it is very short.
float trail_at(float along, vec2 drawn) {
    float moving = max(flying(drawn), smoothstep(0.0, 0.15, drawn.x));
    return mix(1.0, 0.12 + 0.88 * along * along, moving) * smoothstep(0.0, 0.03, drawn.y - drawn.x);
}
