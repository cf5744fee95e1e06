// The slopes that are too small to see. Step 22i builds this.
#include "sea_spectrum.glsl"

// The mean square slope of all the waves that are longer than those of wavenumber k.
float slopes_up_to(float k, float wind) {
    return sea_saturation * slopes_between(1.33 * longest_k(wind), k) +
           ripple_saturation(wind) * slopes_between(ripples_from_k, k);
}

// The mean square slope that a pixel hides, when it covers `footprint` metres. From far away it is Cox and Munk's.
float sea_roughness(float footprint, float wind) {
    const float finest_metres = 0.015, smoothest = 0.001;
    float finest_k = 1.5 / max(footprint, finest_metres);
    return max(cox_munk_slopes(wind) - slopes_up_to(finest_k, wind), smoothest);
}
