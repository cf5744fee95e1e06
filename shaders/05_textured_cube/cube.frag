// A varnished picture: ambient, diffuse and specular light, added up in linear colour.
#include "colour.glsl"
#include "picture.glsl"

uniform vec3 eye;
uniform vec3 to_light;
uniform float ambient;
uniform float gloss;
uniform float shininess;

in vec3 world_position;
in vec3 world_normal;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 normal = normalize(world_normal);  // interpolation shortens it
    vec3 to_eye = normalize(eye - world_position);
    vec3 halfway = normalize(to_light + to_eye);

    float diffuse = max(dot(normal, to_light), 0.0);
    // Multiplying by diffuse keeps highlights off the faces that the light cannot reach.
    float specular = diffuse * pow(max(dot(normal, halfway), 0.0), shininess);

    vec3 light = picture_colour(uv) * (ambient + diffuse) + gloss * specular;
    pixel = vec4(srgb_from_linear(light), 1.0);
}
