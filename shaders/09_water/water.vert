// A grid laid over the frame, from the horizon down, and dropped onto the sea: it is finest where the sea is nearest.
#include "view.glsl"
#include "waves.glsl"

uniform sampler2D sea_chart;
uniform vec3 grid_rows;  // where on the screen the first and the last row lie, and the radians between two rows
uniform float seconds;
uniform vec2 large_waves;  // height and length
uniform vec2 small_waves;
uniform vec4 given_finish;
uniform vec4 given_mirror;

layout(location = 0) in vec2 grid;  // 0 to 1
flat out Scene scene;
flat out Sea sea;
flat out vec4 finish;
flat out vec4 mirror;
out vec4 offset;  // from the eye; w is the height of the swell, as a share of its full height
out vec3 haze;

void main() {
    scene = given;
    finish = given_finish;
    mirror = given_mirror;
    // Floats are too coarse for ripples far from the centre, so the waves' coordinates start again every 65 km.
    sea = sea_at(seconds, mod(given.eye.xz + 32768.0, 65536.0) - 32768.0, large_waves, small_waves);

    vec3 ray = normalize(ray_through(vec2(2.28 * grid.x - 1.14, mix(grid_rows.x, grid_rows.y, grid.y))));
    float down = max(-ray.y, 1e-4);
    float reach = (given.eye.y - given.level) / down;
    offset.xyz = reach * vec3(ray.x, -down, ray.z);

    float depth = texture(sea_chart, on_map(given, given.eye.xz + offset.xz)).x;
    vec2 blur = normalize(ray.xz + 1e-6) * reach * grid_rows.z / down;
    vec2 place = sea.origin + offset.xz;
    float rise = swell_at(sea, place, blur, patches_at(place, 0.0)).z * shallows(sea, depth);
    rise *= ramp(0.6, 0.3, length(blur) * sea.swell.y);  // the rows are too far apart to follow distant waves
    // The grid's border lies just outside the frame, and stays level so that it never comes into view.
    if (grid.x > 0.0 && grid.x < 1.0 && grid.y > 0.0 && grid.y < 1.0) offset.y += rise;
    offset.w = rise / (large_waves.x + 0.1);

    haze = haze_towards(given, ray);
    gl_Position = clip_from_offset * vec4(offset.xyz, 1.0);
    gl_Position.z = 0.0;  // far rows come first, and the backdrop marks where land is in front: one depth will do
}
