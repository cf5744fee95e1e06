// The light that goes from facet to facet before it leaves. Step 18j builds this.
#include "split_sum.glsl"

// Multiply what one bounce reflects by this, for what any number of them do.
vec3 bounce_gain(Lobe lobe, vec3 f0) {
    float trapped = 1.0 - lobe.per_f0 - lobe.per_f90;  // the share that meets another facet
    vec3 mean_fresnel = f0 + (1.0 - f0) / 21.0;        // the share of that which is mirrored again
    return 1.0 / (1.0 - trapped * mean_fresnel);
}
