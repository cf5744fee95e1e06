// Cuts a polygon into triangles by clipping ears: corners whose triangle lies wholly inside it.
#include <algorithm>

#include "formats/models/obj.hpp"

namespace formats {
namespace {

/// Positive if the way from a through b to c turns left.
double turn(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/// The polygon seen along the axis that is nearest to its normal, from the side on which it runs anticlockwise.
std::vector<glm::dvec2> flattened(std::span<const glm::vec3> polygon) {
    glm::dvec3 normal(0.0);
    const glm::dvec3 first = polygon[0];
    for (std::size_t i = 2; i < polygon.size(); ++i)
        normal += glm::cross(glm::dvec3(polygon[i - 1]) - first, glm::dvec3(polygon[i]) - first);
    const glm::dvec3 size = glm::abs(normal);
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    std::vector<glm::dvec2> flat;
    flat.reserve(polygon.size());
    for (const glm::vec3& corner : polygon)
        flat.emplace_back(corner[(axis + 1) % 3],
                          normal[axis] < 0.0 ? -corner[(axis + 2) % 3] : corner[(axis + 2) % 3]);
    return flat;
}

void clip_ears(const std::vector<glm::dvec2>& flat, std::vector<std::uint32_t>& triangles) {
    const auto count = static_cast<std::uint32_t>(flat.size());
    if (count > 10'000) throw Error("a concave face is over the limit of 10,000 corners; export it as triangles");
    std::vector<std::uint32_t> before(count), after(count);
    for (std::uint32_t i = 0; i < count; ++i) before[after[i] = (i + 1) % count] = i;

    const auto is_ear = [&](std::uint32_t tip) {
        const glm::dvec2 a = flat[before[tip]], b = flat[tip], c = flat[after[tip]];
        if (turn(a, b, c) <= 0.0) return a == b || b == c;
        for (std::uint32_t other = after[after[tip]]; other != before[tip]; other = after[other]) {
            const glm::dvec2 p = flat[other];
            if (p == a || p == b || p == c) continue;  // the two sides of a cut that leads to a hole
            if (turn(a, b, p) >= 0.0 && turn(b, c, p) >= 0.0 && turn(c, a, p) >= 0.0) return false;
        }
        return true;
    };
    // Only an ear's neighbours change when it goes, so a sound polygon needs few laps. One that crosses itself may have
    // no ear at all, and is cut anyhow once those are spent.
    std::uint32_t tip = 0, misses = 0;
    for (std::uint32_t left = count; left >= 3;) {
        if (misses < 8 * count && !is_ear(tip)) {
            ++misses;
            tip = after[tip];
            continue;
        }
        triangles.insert(triangles.end(), {before[tip], tip, after[tip]});
        after[before[tip]] = after[tip];
        before[after[tip]] = before[tip];
        tip = before[tip];
        --left;
    }
}

}  // namespace

void triangulate(std::span<const glm::vec3> polygon, std::vector<std::uint32_t>& triangles) {
    if (polygon.size() > 3) {
        // A fan from the first corner serves if none of its triangles faces backwards.
        const std::vector<glm::dvec2> flat = flattened(polygon);
        for (std::size_t i = 2; i < flat.size(); ++i)
            if (turn(flat[0], flat[i - 1], flat[i]) < 0.0) return clip_ears(flat, triangles);
    }
    for (std::uint32_t i = 2; i < polygon.size(); ++i) triangles.insert(triangles.end(), {0, i - 1, i});
}

}  // namespace formats
