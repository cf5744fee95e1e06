// The light of the whole sky at any place, from a table. Step 21h builds this.
#include "air_around.glsl"

uniform sampler2D skylight_table;

// The sky's irradiance, on a level surface.
vec3 skylight_reaching(vec3 metres_from_eye) {
    return read_table(skylight_table, share_of_place(planet_place(metres_from_eye), planet_to_sun));
}
