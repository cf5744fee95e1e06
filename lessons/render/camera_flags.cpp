#include "lessons/render/camera_flags.hpp"

#include <algorithm>

#include "common/error.hpp"

namespace {

glm::dvec3 parse_point(const std::string& text) {
    constexpr Range anywhere{-1e12, 1e12};
    if (std::ranges::count(text, ',') != 2) {
        throw Error("'" + text + "' is not X,Y,Z: give three numbers with commas between them");
    }
    const std::size_t comma = text.find(',');
    const double x = parse_number(text.substr(0, comma), anywhere);
    return {x, parse_pair(text.substr(comma + 1), {"X,Y,Z", anywhere, anywhere})};
}

std::string point_text(glm::dvec3 point) {
    return number_text(point.x) + "," + number_text(point.y) + "," + number_text(point.z);
}

const Setting& add_point(Options& options, const std::string& name, glm::dvec3& point, const std::string& help) {
    const auto read = [&point](const std::string& text) { point = parse_point(text); };
    return options.settings.emplace_back(Setting{name, help, "X,Y,Z", read, [&point] { return point_text(point); }});
}

}  // namespace

void CameraFlags::describe(Options& options) {
    eye_flag = &add_point(options, "eye", current.eye, "Where the camera stands; y is up");
    target_flag = &add_point(options, "target", current.target, "The point that it looks at");
    options.add("fov", current.field_of_view_degrees, {0.01, 170.0}, "Degrees from the bottom of the frame to the top")
        .slider({10.0, 120.0});
}

CameraPose& CameraFlags::pose() {
    if (current.distance() == 0.0) {
        throw Error("--eye and --target are both " + point_text(current.eye) +
                    ", so the camera looks in no direction; move one of them");
    }
    return current;
}
