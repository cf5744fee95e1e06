// The sun, the eye and the air, on an Earth that has been stretched into a ball of radius 1.
#include "air.glsl"

uniform vec3 to_sun;
uniform vec3 eye_metres;

const vec3 radii_metres = vec3(6378137.0, 6356752.0, 6378137.0);
const float exposure = 1.8;
