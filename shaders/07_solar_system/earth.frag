// A lighter version of lesson 06: clouds, city lights and the glint of the sea.
#include "eclipse.glsl"
#include "sunlight.glsl"

uniform sampler2D clouds, night, ocean;

void main() {
    Surface surface = surface_here();
    vec3 to_sun = normalize(sun - surface.place);
    float sun_height = dot(surface.normal, to_sun);
    float daylight = uneclipsed(surface.place, to_sun);
    float cloud = texture(clouds, uv).r, sea = texture(ocean, uv).r;

    vec3 ground = texture(map, uv).rgb * 1.5 + sea * vec3(0.0, 0.014, 0.05);
    vec3 albedo = mix(ground, vec3(1.05), cloud * sqrt(cloud));
    vec3 dusk = mix(vec3(1.0, 0.5, 0.25), vec3(1.0), smoothstep(0.0, 0.25, sun_height));
    vec3 light = shade(surface, albedo * dusk, vec3(daylight)) + (albedo + 0.1) * vec3(0.002, 0.005, 0.014);

    float mirrored = max(dot(surface.normal, normalize(to_sun + surface.to_eye)), 0.0);
    light += vec3(0.4, 0.36, 0.3) * pow(mirrored, 90.0) * sea * (1.0 - cloud) * max(sun_height, 0.0) * daylight;

    float cities = texture(night, uv).r * (1.0 - 0.7 * cloud) * (1.0 - smoothstep(-0.12, 0.02, sun_height));
    finish(soften(light + vec3(1.8, 1.0, 0.4) * cities * sqrt(cities)));
}
