// Complex numbers, as arrows in a vec2. Step 22a builds this.

const float whole_turn = 6.28318531;  // radians

// The arrow of length 1 that points so many turns anticlockwise from (1, 0).
vec2 arrow_at(float turns) {
    float angle = whole_turn * fract(turns);
    return vec2(cos(angle), sin(angle));
}

// Multiplies the lengths and adds the angles.
vec2 complex_product(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

// The same length, and the opposite angle.
vec2 conjugate(vec2 a) {
    return vec2(a.x, -a.y);
}
