// The sky and its clouds, without the sun's disc. The lower half mirrors the upper.
#include "air_sky.glsl"
#include "cloud_light.glsl"
#include "cloud_march.glsl"

in vec3 direction;
out vec4 radiance;

void main() {
    vec3 upwards = normalize(vec3(direction.x, abs(direction.y), direction.z));
    float metres;
    vec4 cloud = march_clouds(upwards, 1e12, metres);
    radiance = vec4(cloud.rgb + (1.0 - cloud.a) * sky_radiance(upwards), 1.0);
}
