// Rays through the shell of air round a planet. Places are in kilometres from its centre. Step 21a builds this.

layout(std140) uniform Air {
    vec3 gas_scattering;
    float gas_scale_km;
    vec3 dust_scattering;
    float dust_scale_km;
    vec3 dust_extinction;
    float ground_km;
    vec3 dust_forwardness;
    float top_km;
    vec3 ozone_absorption;
    float sun_radians;
    vec3 ground_albedo;
};

layout(std140) uniform AirView {
    mat4 planet_from_world;
    vec3 eye_up;
    float eye_km;
    vec3 planet_to_sun;
    float horizon_angle;
    vec3 sunward;
    float top_angle;
};

const float half_turn = 3.14159265;

vec3 planet_ray(vec3 direction) {
    return normalize(mat3(planet_from_world) * direction);
}

vec3 planet_place(vec3 metres_from_eye) {
    return eye_km * eye_up + mat3(planet_from_world) * metres_from_eye;
}

// How far along a ray it enters a ball, and leaves it. For a miss, both are where it comes closest.
vec2 ball_crossings(vec3 from, vec3 ray, float radius) {
    float middle = -dot(from, ray), closest = length(from + middle * ray);
    float half_chord = sqrt(max((radius - closest) * (radius + closest), 0.0));
    return vec2(middle - half_chord, middle + half_chord);
}

bool meets_ground(vec3 from, vec3 ray) {
    return dot(from, ray) < 0.0 && length(cross(from, ray)) < ground_km;
}

// How far along a ray its air starts, is lowest, and ends.
vec3 air_span(vec3 from, vec3 ray, bool grounded) {
    vec2 air = max(ball_crossings(from, ray, top_km), 0.0);
    float lowest = max(grounded ? ball_crossings(from, ray, ground_km).x : -dot(from, ray), 0.0);
    return vec3(air.x, lowest, grounded ? lowest : air.y);
}
