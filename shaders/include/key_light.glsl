// A KeyLight: the sun or lamp that was taken out of a panorama. Step 18c builds this.
uniform vec4 key_disc;        // the direction towards it, then its radius in radians
uniform vec3 key_irradiance;  // on a surface that faces it
