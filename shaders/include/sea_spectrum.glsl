// How steep the waves of each length are, once a wind has blown for long enough. Step 22b builds this.
// `k` is the wavenumber, in radians a metre. `wind` is in metres a second, ten metres above the sea.

const float sea_gravity = 9.81;        // metres a second, each second
const float sea_saturation = 0.00405;  // half of Pierson and Moskowitz's alpha
const float ripples_from_k = 2.0, ripples_to_k = 150.0;

// Waves much longer than this outrun the wind, which cannot feed them.
float longest_k(float wind) {
    float at_mast = 1.026 * max(wind, 0.1);  // the ships measured it 19.5 metres up
    return 0.86 * sea_gravity / (at_mast * at_mast);
}

// The mean square slope of all the waves together, as Cox and Munk measured it.
float cox_munk_slopes(float wind) {
    return 0.003 + 0.00512 * wind;
}

// The mean square slope of a spectrum that is 1 between two wavenumbers, and fades out below the first.
float slopes_between(float from_k, float to_k) {
    return 0.5 * log(1.0 + to_k * to_k / (from_k * from_k));
}

// What the ripples must add to the spectrum, for the total to be Cox and Munk's.
float ripple_saturation(float wind) {
    float missing = cox_munk_slopes(wind) - sea_saturation * slopes_between(1.33 * longest_k(wind), ripples_to_k);
    return max(missing, 0.0) / slopes_between(ripples_from_k, ripples_to_k);
}

// The spectrum: the mean square slope of the waves near k, for each unit of log(k).
float slope_spectrum(float k, float wind) {
    float too_long = longest_k(wind) / k;
    float ripple = k * k / (k * k + ripples_from_k * ripples_from_k);
    return (sea_saturation + ripple * ripple_saturation(wind)) * exp(-too_long * too_long);
}
