// A stamp records when a particle last crossed a pixel. It runs from 0 to 1, so that it fits a depth buffer.

uniform float now_seconds;
uniform float trail_seconds;

const float stamp_period_seconds = 1024.0;
const float halvings = 6.0;  // of a trail's light, in its life

float stamp_now() {
    return now_seconds / stamp_period_seconds;
}

// 1 for a stamp made just now, and as good as 0 for one that is `life_seconds` old.
float freshness(float stamp, float life_seconds) {
    return exp2(-halvings * (now_seconds - stamp * stamp_period_seconds) / life_seconds);
}
