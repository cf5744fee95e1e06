// The Earth's four maps, which EarthMaps binds. Step 06c builds this.
#include "globe.glsl"

uniform sampler2D day_map;      // the colour of land and sea
uniform sampler2D night_map;    // red: how bright the cities are
uniform sampler2D cloud_map;    // red: how thick the cloud is
uniform sampler2D surface_map;  // red and green: how the ground leans east and north. Blue: 1 on water. Alpha: cloud
