// Every light but the rectangle comes down to this: where is it from here, and how much of it arrives?
struct Light {
    vec3 towards;  // of length 1
    vec3 colour;   // how a white surface that faced it would look
};

struct Lamp {
    vec3 position;
    vec3 colour;  // at one metre
};

struct Spot {
    Lamp lamp;
    vec3 axis;
    float cos_inner, cos_outer;
};

vec3 hemisphere_light(vec3 sky, vec3 ground, vec3 normal) {
    return mix(ground, sky, 0.5 + 0.5 * normal.y);
}

Light point_light(Lamp lamp, vec3 position) {
    vec3 to_lamp = lamp.position - position;
    float nearness = inversesqrt(dot(to_lamp, to_lamp));  // one over the distance
    return Light(to_lamp * nearness, lamp.colour * (nearness * nearness));
}

Light spot_light(Spot spot, vec3 position) {
    Light light = point_light(spot.lamp, position);
    light.colour *= smoothstep(spot.cos_outer, spot.cos_inner, dot(-light.towards, spot.axis));
    return light;
}

// Lambert's law: slanting light is spread over more of the surface.
vec3 falling_on(vec3 normal, Light light) {
    return light.colour * max(dot(normal, light.towards), 0.0);
}
