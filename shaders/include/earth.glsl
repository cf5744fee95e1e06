// The whole Earth as it looks from space. EarthMaps and EarthLook set its uniforms. Step 06j builds this.
#include "air.glsl"
#include "earth_clouds.glsl"
#include "night.glsl"
#include "relief.glsl"
#include "swell.glsl"

uniform float relief, cloud_amount, glint_amount, lights_amount;

// The light that reaches the eye from the place `up`. `sunshine` is 1, or less in an eclipse.
vec3 earth_light(vec3 up, vec3 eye, vec3 to_sun, float sunshine) {
    vec2 uv = map_uv(up);
    float footprint = pixel_footprint(up), sun_height = dot(up, to_sun);
    vec4 surface = read_map(surface_map, uv, footprint);
    float cloud = cloud_amount * cover_of(surface.a);
    float shadow = cloud_amount * cloud_cover(sunward_uv(up, to_sun), footprint);

    vec3 sunlight = sunshine * sunlight_at(up, to_sun);
    vec3 below_clouds = sunlight * (1.0 - 0.8 * shadow);
    vec3 ambient = sunshine * skylight_at(sun_height) + moonlight;
    float diffuse = max(dot(relief_normal(up, surface.rg, relief), to_sun), 0.0);
    vec3 light = read_map(day_map, uv, footprint).rgb * (below_clouds * diffuse + ambient);
    light += glint_amount * surface.b * below_clouds * ocean_glint(up, eye, to_sun, uv, footprint);
    light += city_lights(lights_amount * read_map(night_map, uv, footprint).r, sun_height);
    light = mix(light, sunlight * cloud_diffuse(sun_height, cloud, shadow) + 0.7 * ambient, cloud);

    Haze haze = haze_between(eye, up, to_sun);
    return sunshine * haze.glow + haze.through * light;
}
