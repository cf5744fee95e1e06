// Marching a ray through the clouds. Step 21k builds this.
#include "air_haze.glsl"
#include "cloud_shape.glsl"

uniform int cloud_steps, cloud_lightings;

// The radiance of the cloud at a point, back along the ray. The shader that includes this file defines it.
vec3 cloud_radiance(vec3 metres_from_eye, float cover);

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

// For a step over which the excess changes evenly: its optical depth, and how far along it light typically stops.
vec2 cloud_in_step(float before, float after, float km, float cover, float sheet) {
    float sum = max(before, 0.0) + max(after, 0.0), inside = sum / (abs(before) + abs(after) + 1e-6);
    float depth = km * mix(0.5 * sum * inside * extinction_per_excess, sheet_extinction(cover), sheet);
    return vec2(depth, km * ((before < 0.0 ? 1.0 - inside : 0.0) + inside / (2.0 + depth)));
}

struct CloudSeen {
    vec3 glow;
    float hidden;  // the share of what is behind
    float metres;  // how far away it typically is
};

// `direction` has a length of 1. Nothing beyond `farthest_metres` counts.
CloudSeen march_clouds(vec3 direction, float farthest_metres) {
    float km_per_metre = length(mat3(planet_from_world) * direction);
    vec3 ray = planet_ray(direction), eye = eye_km * eye_up;
    vec2 span = min(cloud_span(eye, ray), farthest_metres * km_per_metre);
    vec3 from = eye + span.x * ray;
    float whole = max(span.y - span.x, 0.0), sheet = sheet_share(span.x);
    vec2 covers = vec2(cover_at(from, span.x), cover_at(from + whole * ray, span.x));
    float steps = clamp(float(cloud_steps) * whole / (8.0 + 0.03 * span.x), 4.0, float(cloud_steps));
    float crowding = whole / (whole + 2.0 * span.x + 2.0);

    CloudSeen seen = CloudSeen(vec3(0.0), 0.0, 0.0);
    float taken = 0.0, km = 0.0, excess = cloud_excess(from, covers.x, span.x, cloud_octaves), cover = covers.x;
    for (int lighting = 1; lighting <= cloud_lightings; ++lighting) {
        float enough = 0.98 * float(lighting) / float(cloud_lightings), stopped = 0.0, where = 0.0;
        while (km < whole && taken < steps && seen.hidden < enough) {
            float share = min(++taken / steps, 1.0), along = mix(share, share * share, crowding);
            cover = mix(covers.x, covers.y, along);
            float next = cloud_excess(from + along * whole * ray, cover, span.x + km, cloud_octaves);
            vec2 cloud = cloud_in_step(excess, next, along * whole - km, cover, sheet);
            float here = (1.0 - seen.hidden) * (1.0 - exp(-cloud.x));
            seen.hidden += here;
            stopped += here;
            where += here * (km + cloud.y);
            km = along * whole;
            excess = next;
        }
        if (stopped < 1e-4) continue;
        float metres = (span.x + where / stopped) / km_per_metre;
        seen.glow += stopped * cloud_radiance(metres * direction, mix(covers.x, covers.y, where / stopped / whole));
        seen.metres += stopped * metres;
    }
    seen.metres /= max(seen.hidden, 1e-4);
    Veil veil = air_between(seen.metres * direction);
    float rest = 1.0 / max(seen.hidden, 0.98);  // a ray that gave up was as good as blocked
    float hidden = min(seen.hidden * rest, 1.0);
    return CloudSeen(veil.through * seen.glow * rest + veil.glow * hidden, hidden, seen.metres);
}
