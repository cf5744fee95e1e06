// Reading a PrefilteredMap. Step 18h builds this.
uniform samplerCube prefiltered_map;
uniform float prefiltered_unit;

// The mean radiance round a direction, over the patch of sky that this roughness mirrors.
vec3 glossy_light(vec3 direction, float roughness) {
    const float last_level = 5.0;
    return prefiltered_unit * textureLod(prefiltered_map, direction, last_level * pow(roughness, 1.0 / 1.5)).rgb;
}
