// A studio: one warm lamp, in a room that is cool above and dark below.
#include "paint.glsl"
#include "tone.glsl"

vec3 studio_light(Paint paint, vec3 normal, vec3 to_eye, float unshadowed, float occlusion) {
    const vec3 to_lamp = vec3(0.48, 0.64, 0.6), lamp = vec3(0.95, 0.85, 0.72);
    const vec3 above = vec3(0.27, 0.32, 0.4), below = vec3(0.07, 0.055, 0.05);
    vec3 room = paint.matte * hemisphere_light(above, below, normal) +
                paint.gloss * hemisphere_light(above, below, reflect(-to_eye, normal));
    return unshadowed * lamp * share_reflected(paint, normal, to_eye, to_lamp) + occlusion * room;
}
