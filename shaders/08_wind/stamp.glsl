// A stamp records when a particle last crossed a pixel. It runs from 0 to 1, so that it fits a depth buffer.
const float stamp_period_seconds = 1024.0;

// 1 for a stamp made just now. It halves six times in the life of a trail, and is then as good as gone.
float freshness(float stamp, float now_seconds, float trail_seconds) {
    return exp2(-6.0 * (now_seconds - stamp * stamp_period_seconds) / trail_seconds);
}

// The reverse: a particle draws faintly by back-dating its stamp.
float stamp_with(float strength, float now_seconds, float trail_seconds) {
    return (now_seconds + log2(max(strength, 1e-4)) * trail_seconds / 6.0) / stamp_period_seconds;
}
