// The colour of the water. The file that includes this one supplies ripples_at(), direct or baked.
#include "beach.glsl"
#include "colour.glsl"
#include "scene.glsl"

uniform sampler2D sea_chart;   // depth in metres, sunlight
uniform sampler2D backdrop;    // the land and the sky, already drawn
uniform sampler2D reflection;  // the same, seen from under the surface

flat in Scene scene;
flat in Sea sea;
flat in vec4 finish;  // the broad highlight, the glossy one, sparkles, the depth of the coast's fade
flat in vec4 mirror;  // scale and shift from a pixel to its place in the reflection
in vec4 offset;
in vec3 haze;
out vec4 pixel;

// The slope that one layer of ripples adds; in z, how much of it is too fine to draw and counts as roughness instead.
vec3 ripple_layer(vec2 position, float blur, vec2 spin, float shorter, float radians) {
    mat2 world_from_layer = mat2(cos(radians), sin(radians), -sin(radians), cos(radians));
    vec2 uv = position * (world_from_layer * (shorter / ripples_in_tile));
    uv.x -= sea.ripples.z * (0.5 * sqrt(shorter) / ripples_in_tile);
    vec4 pattern = ripples_at(uv);
    float seen = clamp(1.4 - 2.2 * shorter * blur, 0.0, 1.0);
    return vec3(world_from_layer * (pattern.xy * spin.x + pattern.zw * spin.y) * seen, 1.0 - seen);
}

// A highlight that carries the same light however wide it is. `miss` is the square of the slope that the surface lacks
// to mirror the sun into the eye.
float highlight(float miss, float width) {
    float falloff = 1.0 / (width + 0.25 * miss);
    float share = width * falloff;
    return share * share * share * falloff;
}

// From 0 to 1, for a few pixels at a time. Each point flashes on its own beat, for `share` of the time.
float sparkle(float share) {
    vec2 cell = gl_FragCoord.xy * min(1.0, 1000.0 * scene.pixel_radians) * vec2(0.36, 0.6);
    int bits = int(cell.x) * 0x1E3779B1 + int(cell.y) * 0x05EBCA77;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6D;
    float beat = fract(float(bits >> 16) / 65536.0 + fract(0.25 * sea.ripples.z));
    vec2 inside = fract(cell) - 0.5;
    return max(share - abs(beat - 0.5), 0.0) / (share + 0.002) * max(1.0 - 3.0 * dot(inside, inside), 0.0);
}

void main() {
    vec4 land = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);

    float distance_metres = length(offset.xyz);
    vec3 ray = offset.xyz / distance_metres;
    float pixel_metres = distance_metres * scene.pixel_radians;
    float stretch = 1.0 / (0.002 - ray.y);  // a pixel covers a long, thin strip of distant water
    float blur_metres = pixel_metres * (0.6 + 0.4 * stretch);
    vec2 place = sea.origin + offset.xz;
    vec2 chart = texture(sea_chart, on_map(scene, scene.eye.xz + offset.xz)).xy;
    vec4 patches = patches_at(place, blur_metres);
    float depth = chart.x + patches.a * clamp(0.6 * chart.x, 0.0, 4.0);
    vec3 sunlight = scene.sun_colour * chart.y;

    // The surface.
    vec2 large = swell_at(sea, place, ray.xz * pixel_metres * stretch, patches).xy * shallows(sea, depth);
    large *= ramp(0.2, 0.06, pixel_metres * sea.swell.y);  // crests that run away from the eye are too fine in the end too
    vec2 bend = patches.r * vec2(24.0, -15.0) + patches.a * vec2(5.0, 7.0);  // so that no tile is like the next
    vec2 position = (place + bend) * sea.ripples.y;
    float blur = blur_metres * sea.ripples.y;
    vec3 longest = ripple_layer(position, blur, sea.spin_long, 1.0, wind_radians + 0.25);
    vec3 middle = ripple_layer(position, blur, sea.spin_middle, ripple_ratio, wind_radians - 0.45);
    vec3 shortest = ripple_layer(position, blur, sea.spin_short, ripple_ratio * ripple_ratio, wind_radians + 0.6);
    float steepness = sea.ripples.x * clamp(0.9 + 1.8 * patches.r, 0.35, 1.4);
    vec3 small = (0.8 * longest + middle + shortest) * steepness;
    vec2 slope = large + small.xy;
    float rough = small.z * 0.33;
    float leaning = dot(slope, ray.xz);  // towards the eye

    // The surf. Waves slow down as the square root of the depth, so their crests bunch up and follow the shore.
    float beat = fract(0.8 * sea.swell.z) + 1.6 * patches.a;
    float surf = fract(0.9 * sqrt(max(depth + 0.4, 0.0)) + beat);
    float surge = min(sea.swell.x, 1.0);
    depth += surge * 0.16 * (1.0 + quick_sine(beat + 0.2));
    float edge = fwidth(depth);

    // The bed. Light bends down as it enters, and the water takes its red first. Where the bed's detail is too far away
    // to see, the same look-up finds lanes of wind instead.
    float under = max(depth, 0.0);
    vec2 bed_place = place + (0.9 * ray.xz + 1.2 * slope) * min(under, 6.0);
    vec4 detail = texture(sea_tile, blur_metres < 1.3 ? bed_place / 21.0 : mat2(0.5, 1.1, -0.4, 1.3) * place / 16000.0) - 0.5;
    vec4 bed = detail * ramp(1.3, 0.15, blur_metres);
    rough *= 1.0 + (1.2 * detail.r + 0.6 * detail.a) * min(ramp(1.3, 12.0, blur_metres), ramp(500.0, 100.0, blur_metres));
    float weed = ramp(0.0, 0.16, patches.a + 0.4 * bed.r + 0.2 * bed.b - 0.05);
    vec3 bed_colour = mix(vec3(0.62, 0.55, 0.4), vec3(0.14, 0.15, 0.1) * (1.0 + 1.8 * bed.b), weed);
    float focus = max(1.0 - 1.8 * abs(middle.x + middle.y + 0.7 * shortest.x), 0.0);
    bed_colour *= 1.0 + (focus * focus - 0.25) * chart.y * (1.0 - shortest.z) * (0.7 + bed.a);
    vec3 daylight = sunlight * (0.12 + 0.88 * scene.to_sun.y) + skylight(scene);
    vec3 clear = 1.0 / (1.0 + under * vec3(0.2, 0.036, 0.027));
    clear *= clear;
    vec3 deep = vec3(0.002, 0.031, 0.075) + vec3(0.0, 0.03, 0.022) * max(offset.w + 0.2, 0.0);
    // Waves are lenses: they gather the light behind one face and thin it behind the other.
    float lens = clamp(1.0 - 2.6 * leaning - 1.2 * dot(slope, scene.to_sun.xz), 0.45, 1.7);
    vec3 colour = mix(deep, bed_colour, clear * clear) * daylight * lens;

    // The mirror. A ripple that leans towards the eye shows something higher up, and shows less of it.
    vec2 shift = vec2(dot(slope, vec2(ray.z, -ray.x)) * (0.08 - 0.6 * ray.y), -(0.14 - 1.0 * ray.y) * leaning - 0.1 * rough * -ray.y);
    shift.y = min(shift.y, -0.35 * ray.y);  // never so low that it looks under the far shore
    vec3 reflected = texture(reflection, (gl_FragCoord.xy + shift / scene.pixel_radians) * mirror.xy + mirror.zw).rgb;
    // From high up, so many ripples share a pixel that they mirror nothing in particular.
    reflected = mix(reflected, 0.7 * scene.zenith_colour, ramp(3.0, 25.0, pixel_metres) * ramp(0.05, 0.3, -ray.y));
    float grazing = 1.0 - clamp(max(leaning - ray.y, -0.4 * ray.y) + 0.7 * rough, 0.0, 1.0);
    float fresnel = 0.02 + 0.98 * grazing * (grazing * grazing) * (grazing * grazing);
    colour = mix(colour, reflected, fresnel);

    // The sun in the water.
    vec3 halfway = scene.to_sun - ray;
    vec2 lacking = slope + halfway.xz / max(halfway.y, 0.05);
    float miss = dot(lacking, lacking);
    float broad = highlight(miss, 0.07);
    float glossy = highlight(miss, 0.0012 + 1.5 * rough * rough);
    float sparkles = sparkle(finish.z * min(0.03 * highlight(miss, 0.22), 0.02) * ramp(0.0, 0.1, -dot(small.xy, scene.to_sun.xz) + rough) * ramp(1.2, 0.0, pixel_metres));
    colour += sunlight * (0.3 + 2.0 * fresnel) * (0.003 * finish.x * broad + 0.0012 * finish.y * glossy + 2.0 * sparkles);

    // The coast: the water thins out over the sand, and foam trails behind each crest.
    colour = mix(beach_colour(-chart.x, bed.a) * daylight, colour, clamp(depth / (finish.w + edge), 0.0, 1.0));
    float crest = mix(0.4, min(16.0 * surf, 1.1 * (1.0 - surf) * (1.0 - surf)), ramp(1.5, 0.3, edge));
    float froth = max(crest * ramp(4.2, 0.8, depth), 0.9 * ramp(0.3, 0.0, depth));
    float foam = ramp(0.35, 0.95, froth + (1.1 * bed.g + 0.6 * bed.r) * min(4.0 * froth, 1.0)) * clamp(0.5 + depth / (edge + 0.02), 0.0, 1.0);
    colour = mix(colour, (0.8 * daylight + 0.1 * sunlight) * (0.35 + 0.65 * lens) * (1.0 + 0.5 * bed.a), 0.9 * foam * min(3.0 * surge, 1.0));

    // The reflection has come through the haze already, so only the rest of the colour needs it.
    colour = mix(haze, colour, clearness(scene, distance_metres * (1.0 - 0.9 * fresnel)));
    pixel = vec4(srgb_from_linear(land.rgb + (1.0 - land.a) * soften_highlights(colour)), 1.0);
}
