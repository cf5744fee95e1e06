#include "lessons/08_wind/navigation.hpp"

#include <algorithm>
#include <cmath>

// GLM speaks GLSL, so the cursor and the tests use the very formulas that the GPU does.
namespace glsl {
using namespace glm;
#include "shaders/08_wind/projection.glsl"
}  // namespace glsl

namespace {

glm::vec3 point_at(glm::dvec2 lon_lat_degrees) {
    return direction_from_degrees(lon_lat_degrees);
}

/// A range of longitude and latitude in degrees. `high.x` may pass 180.
struct Box {
    glm::dvec2 low, high;

    bool all_round() const { return high.x - low.x >= 360.0; }
};

Box box_of(const formats::Grid& grid) {
    const glm::dvec2 high = grid.node_degrees(grid.size.x - 1, grid.size.y - 1);
    if (!grid.wraps()) return {grid.south_west_degrees, high};
    return {{-180.0, grid.south_west_degrees.y - grid.step_degrees.y}, {180.0, high.y + grid.step_degrees.y}};
}

/// The part of `data` that is in `view`, or more where that part is in two pieces or there is none.
Box overlap(const Box& view, Box data) {
    if (data.all_round()) {
        data = {{view.low.x, data.low.y}, {view.high.x, data.high.y}};
    } else {
        const double shift = formats::wrap_degrees(data.high.x, view.low.x) - data.high.x;
        data = {data.low + glm::dvec2(shift, 0.0), data.high + glm::dvec2(shift, 0.0)};
    }
    Box both{glm::max(view.low, data.low), glm::min(view.high, data.high)};
    if (view.all_round() || data.low.x + 360.0 < view.high.x)
        both = {{data.low.x, both.low.y}, {data.high.x, both.high.y}};
    return glm::all(glm::lessThan(both.low, both.high)) ? both : data;
}

Patch patch_of(const Box& box) {
    const auto corner = [](glm::dvec2 degrees) {
        return glm::vec2(glm::radians(degrees.x), std::sin(glm::radians(glm::clamp(degrees.y, -90.0, 90.0))));
    };
    return {glm::mat3(1.0f), corner(box.low), corner(box.high) - corner(box.low)};
}

glm::vec4 unprojected(const MapView& view, glm::vec2 pixel) {
    return glsl::unproject(static_cast<int>(view.projection), (pixel - view.origin_pixel) / view.pixels_per_radius,
                           view.view_from_earth, view.middle_longitude());
}

MapView holding(const MapView& view, glm::dvec2 place_degrees, glm::vec2 pixel) {
    // Turn the world by what is still wrong, for as long as that helps.
    MapView held = view;
    const auto miss = [&](const MapView& tried) {
        return glm::distance(glm::vec3(unprojected(tried, pixel)), point_at(place_degrees));
    };
    for (int pass = 0; pass < 12; ++pass) {
        const glm::dvec2 wrong = place_degrees - degrees_of(unprojected(held, pixel));
        const MapView next(view.projection, held.look_degrees + glm::dvec2(formats::wrap_degrees(wrong.x), wrong.y),
                           view.zoom, view.size);
        if (!(miss(next) < miss(held))) break;
        held = next;
    }
    return held;
}

}  // namespace

std::optional<glm::vec2> pixel_of(const MapView& view, glm::vec3 point) {
    const glm::vec3 map =
        glsl::project(static_cast<int>(view.projection), point, view.view_from_earth, view.middle_longitude());
    if (map.z < 0.0f) return std::nullopt;
    return view.origin_pixel + view.pixels_per_radius * glm::vec2(map);
}

std::optional<glm::dvec2> degrees_at(const MapView& view, glm::vec2 pixel) {
    const glm::vec4 point = unprojected(view, pixel);
    if (!(point.w <= 0.0f)) return std::nullopt;
    return degrees_of(point);
}

MapView dragged(const MapView& view, glm::vec2 from_pixel, glm::vec2 to_pixel) {
    // Start from the middle of the screen, which for an upright map at the end of its slide is not `look_degrees`.
    const glm::dvec2 middle =
        is_upright(view.projection) ? degrees_of(unprojected(view, 0.5f * glm::vec2(view.size))) : view.look_degrees;
    glm::dvec2 turn = glm::degrees(glm::dvec2((to_pixel - from_pixel) / view.pixels_per_radius));
    if (view.projection == Projection::atlantis) turn = {turn.y, -turn.x};  // north is to the left
    const MapView turned(view.projection, glm::dvec2(view.look_degrees.x, middle.y) - turn, view.zoom, view.size);
    // With the rim in sight, or near a pole, keeping the place under the cursor would tip the globe or spin it wildly.
    const auto central = [&](glm::vec2 pixel) {
        return glm::dot(glm::vec3(unprojected(view, pixel)), point_at(middle)) > 0.5f;
    };
    const std::optional<glm::dvec2> held = degrees_at(view, from_pixel);
    const bool close = view.zoom > 2.5f && central(from_pixel) && central(to_pixel);
    const bool steady = held && (is_upright(view.projection) || close);
    return steady && std::abs(held->y) < 80.0 ? holding(turned, *held, to_pixel) : turned;
}

MapView zoomed(const MapView& view, float factor, glm::vec2 pixel) {
    const MapView closer(view.projection, view.look_degrees, view.zoom * factor, view.size);
    const std::optional<glm::dvec2> held = degrees_at(view, pixel);
    return held && degrees_at(closer, pixel) ? holding(dragged(closer, pixel, pixel), *held, pixel) : closer;
}

std::optional<glm::dvec2> home_of(Projection projection) {
    if (projection == Projection::atlantis) return glm::dvec2(-30.0, 45.0);
    if (projection == Projection::waterman) return glm::dvec2(-20.0, 45.0);
    return std::nullopt;
}

MapView framing(const MapView& view, const formats::Grid& grid) {
    const Box box = box_of(grid);
    if (box.all_round()) {
        const bool polar = box.low.y > 0.0 || box.high.y < 0.0;
        return {view.projection,
                polar ? glm::dvec2(view.look_degrees.x, std::copysign(90.0, box.low.y)) : view.look_degrees, 1.0f,
                view.size};
    }
    const glm::dvec2 middle = 0.5 * (box.low + box.high);
    const MapView whole(view.projection, middle, 1.0f, view.size);
    const glm::vec2 middle_pixel = *pixel_of(whole, point_at(middle));
    glm::vec2 reach(1e-6f);
    for (const double x : {box.low.x, middle.x, box.high.x}) {
        for (const double y : {box.low.y, box.high.y}) {
            const glm::vec2 pixel = pixel_of(whole, point_at({x, y})).value_or(glm::vec2(view.size));
            reach = glm::max(reach, glm::abs(pixel - middle_pixel));
        }
    }
    const glm::vec2 room = 0.47f * glm::vec2(view.size) / reach;
    return {view.projection, middle, std::max(1.0f, std::min(room.x, room.y)), view.size};
}

Patch visible_patch(const MapView& view, const formats::Grid& grid) {
    // Look a little beyond the screen, so that particles blow in from outside it.
    constexpr int samples = 16;
    const glm::vec3 middle = point_at(view.look_degrees);
    float widest_chord = 0.0f;
    Box seen{view.look_degrees, view.look_degrees};
    for (int row = 0; row <= samples; ++row) {
        for (int column = 0; column <= samples; ++column) {
            const glm::vec2 share = 1.1f * glm::vec2(column, row) / static_cast<float>(samples) - 0.05f;
            const glm::vec4 point = unprojected(view, share * glm::vec2(view.size));
            glm::dvec2 place = degrees_of(point);
            place.x = formats::wrap_degrees(place.x, view.look_degrees.x - 180.0);
            seen = {glm::min(seen.low, place), glm::max(seen.high, place)};
            widest_chord = std::max(widest_chord, glm::distance(glm::vec3(point), middle));
        }
    }
    // The samples may miss the tips of the butterfly's wings, so a wide view of it takes a cap that is sure to hold
    // them.
    const float reach = 0.55f * glm::length(glm::vec2(view.size)) / view.pixels_per_radius;
    if (view.projection == Projection::waterman && reach > 0.4f) {
        widest_chord = 2.0f * std::sin(0.5f * std::min(1.2f * reach, glsl::half_turn));
        seen = {{-180.0, -90.0}, {180.0, 90.0}};
    }
    bool all_round = seen.high.x - seen.low.x > 300.0;
    for (const float y : {-1.0f, 1.0f}) {
        const std::optional<glm::vec2> pole = pixel_of(view, {0.0f, y, 0.0f});
        if (!pole || glm::any(glm::greaterThan(glm::abs(*pole / glm::vec2(view.size) - 0.5f), glm::vec2(0.55f))))
            continue;
        (y < 0.0f ? seen.low.y : seen.high.y) = 90.0f * y;
        all_round = all_round || !is_upright(view.projection);
    }
    if (all_round) seen = {{-180.0, seen.low.y}, {180.0, seen.high.y}};

    const Patch box = patch_of(overlap(seen, box_of(grid)));
    const float depth = 0.5f * widest_chord * widest_chord;
    const glm::mat3 axes = glm::transpose(view.view_from_earth);  // east, north and up
    const Patch cap{glm::mat3(axes[1], axes[2], axes[0]), {0.0f, 1.0f - depth}, {2.0f * glsl::half_turn, depth}};
    return !is_upright(view.projection) && cap.area() < box.area() ? cap : box;
}

ScreenBox box_on_screen(const MapView& view, const Patch& patch) {
    constexpr int samples = 48;
    const glm::vec2 window(view.size);
    const auto angles = [](glm::vec2 place) { return glm::vec2(place.x, std::asin(glm::clamp(place.y, -1.0f, 1.0f))); };
    const glm::vec2 first = angles(patch.low), last = angles(patch.low + patch.span);
    glm::vec2 low = window, high(0.0f);
    for (int row = 0; row <= samples; ++row) {
        for (int column = 0; column <= samples; ++column) {
            const glm::vec2 lon_lat = glm::mix(first, last, glm::vec2(column, row) / static_cast<float>(samples));
            const std::optional<glm::vec2> pixel = pixel_of(view, patch.earth_from_patch * glsl::point_at(lon_lat));
            low = glm::min(low, pixel.value_or(low));
            high = glm::max(high, pixel.value_or(high));
        }
    }
    // This map's whole rim is one point of the sphere, which the samples would miss.
    if (view.projection == Projection::azimuthal_equidistant && patch.area() > 0.95f * 4.0f * glsl::half_turn) {
        low = view.origin_pixel - glsl::half_turn * view.pixels_per_radius;
        high = view.origin_pixel + glsl::half_turn * view.pixels_per_radius;
    }
    const glm::vec2 margin = 0.025f * (high - low);  // for what lies between the samples
    low = glm::clamp(low - margin, glm::vec2(0.0f), window);
    return {low, glm::max(glm::min(high + margin, window) - low, 1.0f)};
}
