// Reading a PrefilteredMap. Step 18h builds this.
uniform samplerCube prefiltered_map;
uniform float prefiltered_unit;

const float last_blur_level = 5.0;

// The cube of the level's share of the last one, as in PrefilteredMap.
float alpha_of_level(float level) {
    float share = level / last_blur_level;
    return share * share * share;
}

// The mean radiance round a direction, over the patch of sky that this roughness mirrors face on.
vec3 glossy_light(vec3 direction, float roughness) {
    float alpha = clamp(roughness * roughness, 0.0, 0.999);
    float level = floor(last_blur_level * pow(alpha, 1.0 / 3.0));
    float sharper = alpha_of_level(level), softer = alpha_of_level(level + 1.0);
    float blend = (alpha - sharper) / (softer - sharper);
    return prefiltered_unit * textureLod(prefiltered_map, direction, level + blend).rgb;
}
