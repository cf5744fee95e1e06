// Silver and glass, which have no colour but that of their surroundings.
uniform samplerCube surroundings;
uniform vec3 eye;
uniform bool is_glass;
uniform float glass_index;

in vec3 world_position;
in vec3 world_normal;
out vec4 pixel;

// Schlick's formula: the share that is mirrored grows from `face_on` to all of it at a graze.
vec3 mirrored_share(vec3 face_on, float cosine) {
    return mix(face_on, vec3(1.0), pow(1.0 - clamp(cosine, 0.0, 1.0), 5.0));
}

// The way that a ray goes after it has entered a glass ball, crossed it, and left.
vec3 through_ball(vec3 ray, vec3 normal) {
    vec3 inside = refract(ray, normal, 1.0 / glass_index);
    return reflect(-ray, inside);  // it leaves as it came, so it is bent as much again
}

void main() {
    const vec3 silver = vec3(0.92, 0.9, 0.86), glass_tint = vec3(0.8, 0.95, 0.92);
    vec3 normal = normalize(world_normal), ray = normalize(world_position - eye);
    vec3 mirrored = texture(surroundings, reflect(ray, normal)).rgb;
    vec3 passed = glass_tint * texture(surroundings, through_ball(ray, normal)).rgb;

    float contrast = (glass_index - 1.0) / (glass_index + 1.0);
    vec3 share = mirrored_share(is_glass ? vec3(contrast * contrast) : silver, dot(-ray, normal));
    pixel = vec4(mix(is_glass ? passed : vec3(0.0), mirrored, share), 1.0);
}
