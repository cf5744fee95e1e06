// Stepping along a ray through the shell of clouds. Step 21k builds this.
#include "cloud_shape.glsl"

uniform float cloud_stride;  // a step's length, over its distance from the eye

// How far along a ray the shell of clouds starts and ends.
vec2 cloud_span(vec3 from, vec3 ray) {
    const float longest_km = 100.0;
    vec2 base = ball_crossings(from, ray, ground_km + cloud_heights_km.x);
    vec2 top = ball_crossings(from, ray, ground_km + cloud_heights_km.y);
    bool under = height_in_clouds(from) < 0.0, comes_down = base.y > base.x && base.x > 0.0;
    if (under && meets_ground(from, ray)) return vec2(0.0);
    float start = max(under ? base.y : top.x, 0.0);
    return vec2(start, min(comes_down ? base.x : top.y, start + longest_km));
}

// The route, which begin_walk fixes.
vec3 walk_from;    // where the ray enters the shell, in the planet's frame
vec3 walk_ray;     // its direction
float walk_start;  // km from the eye to walk_from
float walk_whole;  // km from there to the end
vec2 walk_covers;  // the cover at walk_from, and cover_gap_km further on
vec2 walk_sheet;   // the sheet's extinction, and its share of the picture

// Our progress, which each step changes.
float walk_km;      // how far we have come from walk_from
float walk_excess;  // the excess where we stand
float walk_share;   // the share of a full step to take next: 1 for all but the first
float walk_hidden;  // the share of the ray that cloud has stopped so far, from 0 to 1

const float cover_gap_km = 20.0;

void begin_walk(vec3 ray, float farthest_km) {
    vec2 span = min(cloud_span(eye_km * eye_up, ray), farthest_km);
    walk_from = eye_km * eye_up + span.x * ray;
    walk_ray = ray;
    walk_start = span.x;
    walk_whole = max(span.y - span.x, 0.0);
    walk_covers = vec2(cover_at(walk_from, span.x), cover_at(walk_from + cover_gap_km * ray, span.x));
    walk_sheet = vec2(sheet_extinction(walk_covers.x) * abs(dot(normalize(walk_from), ray)), sheet_share(span.x));
    walk_km = walk_hidden = 0.0;
    walk_excess = cloud_excess(walk_from, walk_covers.x, span.x, cloud_octaves);
    float steps_so_far = log(span.x + 2.0) / log(1.0 + cloud_stride);  // had we walked all the way from the eye
    walk_share = 1.0 - fract(steps_so_far);
}

// The cover, so many km from walk_from.
float cover_along_walk(float km) {
    return mix(walk_covers.x, walk_covers.y, min(km / cover_gap_km, 1.0));
}

// For a step over which the excess changes evenly: its optical depth, and how far along it light typically stops.
vec2 cloud_in_step(float before, float after, float km) {
    float sum = max(before, 0.0) + max(after, 0.0);
    float inside = sum / (abs(before) + abs(after) + 1e-6);  // the share of the step that is in cloud
    float depth = km * mix(0.5 * sum * inside * extinction_per_excess, walk_sheet.x, walk_sheet.y);
    float clear_first = before < 0.0 ? 1.0 - inside : 0.0;  // the share that comes before the cloud
    return vec2(depth, km * (clear_first + inside / (2.0 + depth)));
}

// Takes a step. Gives the share of the ray that it stopped, and that share times how far into the shell it did so.
vec2 walk_on() {
    float stride = walk_share * min(cloud_stride * (walk_start + walk_km + 2.0), 0.25 * walk_whole);
    float km = min(walk_km + stride, walk_whole);
    float excess = cloud_excess(walk_from + km * walk_ray, cover_along_walk(km), walk_start + km, cloud_octaves);
    vec2 cloud = cloud_in_step(walk_excess, excess, km - walk_km);
    vec2 stopped = (1.0 - walk_hidden) * (1.0 - exp(-cloud.x)) * vec2(1.0, walk_km + cloud.y);
    walk_km = km;
    walk_excess = excess;
    walk_share = 1.0;
    walk_hidden += stopped.x;
    return stopped;
}
