// Looks up the picture that was drawn from under the water.
#include "scene.glsl"

uniform sampler2D reflection;

vec3 mirrored_towards(vec3 bounced) {
    vec4 clip = clip_from_world * vec4(bounced.x, -abs(bounced.y), bounced.z, 0.0);
    return texture(reflection, 0.5 + 0.5 * clip.xy / max(clip.w, 0.01)).rgb;
}
