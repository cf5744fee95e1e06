// Marches the clouds in front of a scene, into a small picture. Step 21m builds this.
#include "cloud_light.glsl"
#include "cloud_march.glsl"

uniform sampler2D scene_depth;
uniform mat4 clip_from_relative, relative_from_clip;
uniform vec2 texel_size;
in vec2 uv;
out vec4 pixel;

// The greatest depth at the corners of a square, which reaches so many of this picture's texels each way.
float farthest_depth(float texels) {
    float depth = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 corner = vec2(i % 2, i / 2) * 2.0 - 1.0;
        depth = max(depth, textureLod(scene_depth, uv + texels * texel_size * corner, 0.0).r);
    }
    return depth;
}

float metres_at(float depth) {
    vec4 point = relative_from_clip * vec4(2.0 * vec3(uv, depth) - 1.0, 1.0);
    return depth < 1.0 ? length(point.xyz) / max(point.w, 1e-12) : 1e12;
}

void main() {
    vec3 direction = normalize((relative_from_clip * vec4(2.0 * uv - 1.0, -1.0, 1.0)).xyz);
    float metres;
    pixel = march_clouds(direction, metres_at(farthest_depth(1.0)), metres);
    if (pixel.a < 0.01) metres = metres_at(farthest_depth(2.0));
    vec4 clip = clip_from_relative * vec4(0.8 * metres * direction, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
}
