// Reads the picture.
uniform sampler2D picture;

// The picture's colour as linear light, over a base colour where it is transparent.
vec3 picture_colour(vec2 uv) {
    const vec3 base_colour = vec3(0.80, 0.75, 0.65);
    vec4 texel = texture(picture, uv);
    return texel.rgb + (1.0 - texel.a) * base_colour;  // rgb has already been multiplied by alpha
}
