// The air's glow, by sunlight and by light that has been scattered before. Step 21e builds this.
#include "air_around.glsl"
#include "air_march.glsl"

uniform sampler2D multiple_table;

vec3 air_source(AirSample air, vec3 place, vec3 ray, vec3 sun) {
    vec3 once = turned_to_eye(air, ray, sun) * transmittance(place, sun);
    return once + (air.gas + air.dust) * read_table(multiple_table, share_of_place(place, sun));
}
