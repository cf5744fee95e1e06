// How fast waves run on deep water.
const float turn = 6.2831853;
const float gravity = 9.80665;
const float wind_radians = 0.9;  // the way they run, from the east towards the south

// The dispersion relation: the seconds from one crest to the next. Four times the length takes twice as long.
float wave_period(float length_metres) {
    return sqrt(turn * length_metres / gravity);
}
