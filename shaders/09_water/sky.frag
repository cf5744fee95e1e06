// The sky, the sun and one thin sheet of cloud.
#include "scene.glsl"

uniform sampler2D sea_tile;

flat in Scene scene;
in vec3 ray;
out vec4 pixel;

void main() {
    vec3 direction = normalize(ray);
    float facing_sun = dot(direction, scene.to_sun);

    // The clouds lie on a sheet that curves down to the horizon. Where there is more cloud a little higher in the sky,
    // we are looking at an underside, in shade.
    const vec2 origin = vec2(0.2, 0.37);
    vec2 uv = mat2(0.3, 0.1, -0.1, 0.3) * direction.xz / (max(direction.y, 0.0) + 0.16) + origin;
    float broad = texture(sea_tile, uv).r;
    float above = texture(sea_tile, mix(uv, origin, 0.016) + 0.012 * mat2(0.95, 0.3, -0.3, 0.95) * scene.to_sun.xz).r;
    float billows = texture(sea_tile, mat2(1.3, -0.9, 0.9, 1.3) * uv).a - 0.5;
    float density = broad + 0.2 * billows - 0.6 - 0.3 * max(direction.y - 0.15, 0.0);
    float cover = smoothstep(0.0, 0.17, density) * ramp(0.01, 0.1, direction.y);
    float lit = clamp(0.75 + 3.2 * (broad - above) - 1.6 * density + 0.3 * billows, 0.08, 1.0);
    vec3 cloud = 0.45 * (scene.horizon_colour + scene.zenith_colour) + scene.sun_colour * lit * (0.22 + 0.06 / (1.1 - facing_sun));

    float sun = 0.0004 / (1.0002 - facing_sun) + 4.0 * ramp(0.99990, 0.99995, facing_sun);
    vec3 colour = mix(clear_sky(scene, direction), cloud, 0.92 * cover) + scene.sun_colour * sun * (1.0 - 0.8 * cover);
    pixel = vec4(soften_highlights(colour), 1.0);
}
