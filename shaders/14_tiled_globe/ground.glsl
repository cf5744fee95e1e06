#include "film.glsl"

uniform sampler2D colours;
uniform sampler2D normals;

in vec2 uv;
in vec3 local_sun;
in vec3 sun_light, sky_light, glow;
in float glint;

vec3 ground_colour() {
    vec4 surface = texture(colours, uv);
    vec2 lean = (255.0 * texture(normals, uv).rg - 128.0) / 127.0;
    vec3 normal = vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
    vec3 light = sun_light * max(dot(normal, local_sun), 0.0) + sky_light * normal.z * normal.z;
    return developed(surface.rgb * light + (1.0 - surface.a) * glint * sun_light.ggg + glow);
}
