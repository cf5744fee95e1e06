#include "lessons/08_wind/map_view.hpp"

#include <algorithm>
#include <cmath>

// GLM speaks GLSL, so the cursor and the tests use the very formulas that the GPU does.
namespace glsl {
using namespace glm;
#include "shaders/08_wind/sphere.glsl"
// Keep this one second.
#include "shaders/08_wind/projection.glsl"
}  // namespace glsl

namespace {

/// What zoom 1 shows of each projection, in map coordinates.
struct Extent {
    float half_width, bottom, top;
};
constexpr std::array<Extent, 6> extents = {{{1.0f, -1.0f, 1.0f},
                                            {3.142f, -3.142f, 3.142f},
                                            {1.7f, -1.7f, 1.7f},
                                            {3.142f, -1.571f, 1.571f},
                                            {3.412f, -1.571f, 3.195f},
                                            {2.571f, -1.571f, 1.571f}}};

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

}  // namespace

glm::vec3 point_at_degrees(glm::dvec2 lon_lat_degrees) {
    return glsl::point_at(glm::radians(lon_lat_degrees));
}

glm::dvec2 degrees_of(glm::vec3 point) {
    return glm::degrees(glm::dvec2(glsl::lon_lat_of(point)));
}

MapView::MapView(Projection projection, glm::dvec2 look_degrees, float zoom, glm::ivec2 size)
    : projection(projection),
      look_degrees(formats::wrap_degrees(look_degrees.x), glm::clamp(look_degrees.y, -90.0, 90.0)),
      zoom(glm::clamp(zoom, least_zoom, most_zoom)),
      size(size),
      middle_longitude(static_cast<float>(glm::radians(this->look_degrees.x))) {
    const glm::vec3 middle = point_at_degrees(this->look_degrees);
    const glm::vec3 east(-std::sin(middle_longitude), std::cos(middle_longitude), 0.0f);
    view_from_earth = glm::transpose(glm::mat3(east, glm::cross(middle, east), middle));

    const Extent extent = extents.at(static_cast<std::size_t>(projection));
    const glm::vec2 fit = glm::vec2(size) / glm::vec2(2.0f * extent.half_width, extent.top - extent.bottom);
    pixels_per_radius =
        this->zoom * std::min(fit.x, fit.y) * (projection == Projection::equirectangular ? 1.0f : 0.94f);

    // An upright map slides up and down, but not off the screen.
    const float half_height =
        0.5f * std::min(static_cast<float>(size.y) / pixels_per_radius, extent.top - extent.bottom);
    const glm::vec2 on_middle_meridian(0.0, glm::radians(this->look_degrees.y));
    const float wanted_y = glsl::project_upright(static_cast<int>(projection), on_middle_meridian).y;
    const float middle_y = std::min(std::max(wanted_y, extent.bottom + half_height), extent.top - half_height);
    origin_pixel =
        0.5f * glm::vec2(size) - glm::vec2(0.0f, is_azimuthal(projection) ? 0.0f : middle_y * pixels_per_radius);
}

std::optional<glm::vec2> MapView::pixel_of(glm::vec3 point) const {
    const glm::vec3 map = glsl::project(static_cast<int>(projection), point, view_from_earth, middle_longitude);
    if (map.z < 0.0f) return std::nullopt;
    return origin_pixel + pixels_per_radius * glm::vec2(map);
}

glm::vec4 MapView::unprojected(glm::vec2 pixel) const {
    return glsl::unproject(static_cast<int>(projection), (pixel - origin_pixel) / pixels_per_radius, view_from_earth,
                           middle_longitude);
}

std::optional<glm::dvec2> MapView::degrees_at(glm::vec2 pixel) const {
    const glm::vec4 point = unprojected(pixel);
    if (!(point.w <= 0.0f)) return std::nullopt;
    return degrees_of(point);
}

MapView MapView::holding(glm::dvec2 place_degrees, glm::vec2 pixel) const {
    // Turn the world by what is still wrong, for as long as that helps.
    MapView view = *this;
    const auto miss = [&](const MapView& tried) {
        return glm::distance(glm::vec3(tried.unprojected(pixel)), point_at_degrees(place_degrees));
    };
    for (int pass = 0; pass < 12; ++pass) {
        const glm::dvec2 wrong = place_degrees - degrees_of(view.unprojected(pixel));
        const MapView next(projection, view.look_degrees + glm::dvec2(formats::wrap_degrees(wrong.x), wrong.y), zoom,
                           size);
        if (!(miss(next) < miss(view))) break;
        view = next;
    }
    return view;
}

MapView MapView::dragged(glm::vec2 from_pixel, glm::vec2 to_pixel) const {
    // Start from the middle of the screen, which for an upright map at the end of its slide is not `look_degrees`.
    const glm::dvec2 middle = is_azimuthal(projection) ? look_degrees : degrees_of(unprojected(0.5f * glm::vec2(size)));
    const glm::dvec2 turn = glm::degrees(glm::dvec2((to_pixel - from_pixel) / pixels_per_radius));
    const MapView turned(projection, glm::dvec2(look_degrees.x, middle.y) - turn, zoom, size);
    // With the rim in sight, or near a pole, keeping the place under the cursor would tip the globe or spin it wildly.
    const auto central = [&](glm::vec2 pixel) {
        return glm::dot(glm::vec3(unprojected(pixel)), point_at_degrees(middle)) > 0.5f;
    };
    const std::optional<glm::dvec2> held = degrees_at(from_pixel);
    const bool close = zoom > 2.5f && central(from_pixel) && central(to_pixel);
    const bool steady = held && (!is_azimuthal(projection) || close);
    return steady && std::abs(held->y) < 80.0 ? turned.holding(*held, to_pixel) : turned;
}

MapView MapView::zoomed(float factor, glm::vec2 pixel) const {
    const MapView closer(projection, look_degrees, zoom * factor, size);
    const std::optional<glm::dvec2> held = degrees_at(pixel);
    return held && closer.degrees_at(pixel) ? closer.dragged(pixel, pixel).holding(*held, pixel) : closer;
}

MapView MapView::framing(const formats::Grid& grid) const {
    const Box box = box_of(grid);
    if (box.all_round()) {
        const bool polar = box.low.y > 0.0 || box.high.y < 0.0;
        return {projection, polar ? glm::dvec2(look_degrees.x, std::copysign(90.0, box.low.y)) : look_degrees, 1.0f,
                size};
    }
    const glm::dvec2 middle = 0.5 * (box.low + box.high);
    const MapView whole(projection, middle, 1.0f, size);
    const glm::vec2 middle_pixel = *whole.pixel_of(point_at_degrees(middle));
    glm::vec2 reach(1e-6f);
    for (const double x : {box.low.x, middle.x, box.high.x}) {
        for (const double y : {box.low.y, box.high.y}) {
            const glm::vec2 pixel = whole.pixel_of(point_at_degrees({x, y})).value_or(glm::vec2(size));
            reach = glm::max(reach, glm::abs(pixel - middle_pixel));
        }
    }
    const glm::vec2 room = 0.47f * glm::vec2(size) / reach;
    return {projection, middle, std::max(1.0f, std::min(room.x, room.y)), size};
}

Patch MapView::visible_patch(const formats::Grid& grid) const {
    // Look a little beyond the screen, so that particles blow in from outside it.
    constexpr int samples = 16;
    const glm::vec3 middle = point_at_degrees(look_degrees);
    float widest_chord = 0.0f;
    Box seen{look_degrees, look_degrees};
    for (int row = 0; row <= samples; ++row) {
        for (int column = 0; column <= samples; ++column) {
            const glm::vec2 share = 1.1f * glm::vec2(column, row) / static_cast<float>(samples) - 0.05f;
            const glm::vec4 point = unprojected(share * glm::vec2(size));
            glm::dvec2 place = degrees_of(point);
            place.x = formats::wrap_degrees(place.x, look_degrees.x - 180.0);
            seen = {glm::min(seen.low, place), glm::max(seen.high, place)};
            widest_chord = std::max(widest_chord, glm::distance(glm::vec3(point), middle));
        }
    }
    bool all_round = seen.high.x - seen.low.x > 300.0;
    for (const float z : {-1.0f, 1.0f}) {
        const std::optional<glm::vec2> pole = pixel_of({0.0f, 0.0f, z});
        if (!pole || glm::any(glm::greaterThan(glm::abs(*pole / glm::vec2(size) - 0.5f), glm::vec2(0.55f)))) continue;
        (z < 0.0f ? seen.low.y : seen.high.y) = 90.0f * z;
        all_round = all_round || is_azimuthal(projection);
    }
    if (all_round) seen = {{-180.0, seen.low.y}, {180.0, seen.high.y}};

    const Patch box = patch_of(overlap(seen, box_of(grid)));
    const float depth = 0.5f * widest_chord * widest_chord;
    const Patch cap{glm::transpose(view_from_earth), {0.0f, 1.0f - depth}, {2.0f * glsl::half_turn, depth}};
    return is_azimuthal(projection) && cap.area() < box.area() ? cap : box;
}
