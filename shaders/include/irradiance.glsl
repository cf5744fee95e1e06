// Reading an IrradianceMap. Step 18b builds this.
uniform samplerCube irradiance_map;
uniform float irradiance_unit;

// The radiance of a matte white surface with this normal: the irradiance on it, over pi.
vec3 matte_light(vec3 normal) {
    return irradiance_unit * textureLod(irradiance_map, normal, 0.0).rgb;
}
