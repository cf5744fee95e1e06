#include "lessons/14_tiled_globe/navigator.hpp"

#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace {

/// Carries the camera round the Earth's centre until the point is seen at the pixel. The answer is only nearly right,
/// as the Earth is not a ball, so this is done several times over.
std::optional<Pose> carried(View view, const glm::dvec3& point, glm::dvec2 pixel, bool keep_heading) {
    const double altitude_metres = view.pose.altitude_metres;
    for (int round = 0; round < 30; ++round) {
        const glm::dvec3 ray = view.ray(pixel);
        const double range = glm::distance(point, view.eye);
        if (glm::distance(ray, (point - view.eye) / range) * view.focal_pixels < 0.01) return view.pose;

        // Where does the ray meet the ball, about the Earth's centre, that has the point on its surface?
        const double middle = -glm::dot(view.eye, ray);
        const double squared = middle * middle + glm::dot(point - view.eye, point + view.eye);
        if (squared < 0.0) break;
        const double along = middle > std::sqrt(squared) ? middle - std::sqrt(squared) : middle + std::sqrt(squared);
        if (along > 8.0 * range) break;  // so near the horizon, one pixel would fling the camera away

        const glm::dvec3 from = glm::normalize(view.eye + along * ray), to = glm::normalize(point);
        const glm::dmat3 turn(glm::normalize(glm::dquat(1.0 + glm::dot(from, to), glm::cross(from, to))));
        Pose pose = pose_from(turn * view.eye, turn * view.axes);
        pose.altitude_metres = altitude_metres;
        pose.tilt_degrees = view.pose.tilt_degrees;
        if (keep_heading) pose.heading_degrees = view.pose.heading_degrees;
        view = View(pose, view.size);
    }
    return std::nullopt;
}

/// North stays where it is on the screen if it can. Round the poles it cannot, and the search starts from the
/// heading that keeps the camera facing the same way in space.
Pose holding(const View& view, const glm::dvec3& point, glm::dvec2 pixel, double turned_degrees = 0.0) {
    const std::optional<Pose> pose = carried(view, point, pixel, true);
    if (pose && std::abs(pose->lon_lat.y) < 80.0) return *pose;
    Pose start = view.pose;
    start.heading_degrees += turned_degrees;
    return carried(View(start, view.size), point, pixel, false).value_or(view.pose);
}

Pose zoomed(const View& view, glm::dvec2 pixel, double notches, const GroundHeight& ground) {
    const double scale = std::pow(0.8, std::clamp(notches, -10.0, 10.0));
    const std::optional<glm::dvec3> point = ground_at(view, pixel, ground);
    Pose pose = view.pose;
    if (point) {
        const Geodetic place = geodetic_from_ecef(glm::mix(*point, view.eye, scale));
        if (scale < 1.0 && place.height_metres < ground(place) + 2.0) return pose;
        pose.lon_lat = {place.lon_degrees, place.lat_degrees};
        pose.altitude_metres = place.height_metres;
    } else {
        pose.altitude_metres = glm::mix(ground(pose.place()), pose.altitude_metres, scale);
    }
    pose.altitude_metres = std::clamp(pose.altitude_metres, altitudes_metres.least, altitudes_metres.most);
    // As the camera climbs the horizon sinks, so look down with it.
    const double sinking = horizon_tilt_degrees(pose.altitude_metres) / horizon_tilt_degrees(view.pose.altitude_metres);
    pose.tilt_degrees *= std::min(1.0, sinking);
    if (!point) return pose;
    const View moved(pose, view.size);
    return holding(moved, *point, pixel, pose_from(moved.eye, view.axes).heading_degrees - pose.heading_degrees);
}

Pose swung(const View& view, const glm::dvec3& pivot, glm::dvec2 degrees) {
    const double tilt = std::clamp(view.pose.tilt_degrees - degrees.y, 0.0, std::max(view.pose.tilt_degrees, 100.0));
    const glm::dvec3 up = ecef_from_enu_axes(geodetic_from_ecef(pivot))[2];
    const glm::dmat3 turn(glm::angleAxis(glm::radians(-degrees.x), up) *
                          glm::angleAxis(glm::radians(tilt - view.pose.tilt_degrees), view.axes[0]));
    return pose_from(pivot + turn * (view.eye - pivot), turn * view.axes);
}

}  // namespace

std::optional<glm::dvec3> ground_at(const View& view, glm::dvec2 pixel, const GroundHeight& ground) {
    const glm::dvec3 ray = view.ray(pixel);
    const auto clearance = [&](double along) {
        const Geodetic place = geodetic_from_ecef(view.eye + along * ray);
        return place.height_metres - ground(place);
    };
    // Stride along the ray, more carefully near the ground. Once under it, halve the last stride again and again.
    double above = 0.0, below = 0.0;
    for (double gap = clearance(0.0); gap > 0.0; gap = clearance(below)) {
        if (below > glm::length(view.eye)) return std::nullopt;
        above = below;
        below += std::max(0.5 * gap, 0.002 * below + 0.01);
    }
    for (int round = 0; round < 30; ++round) {
        const double middle = 0.5 * (above + below);
        (clearance(middle) > 0.0 ? above : below) = middle;
    }
    return view.eye + below * ray;
}

void Navigator::describe(Options& options) {
    options.control("Drag", "move the ground");
    options.control("Wheel", "zoom towards the pointer");
    options.control("Right drag", "tilt and turn (or Shift and drag)");
    options.control("N", "face north");
}

std::optional<Pose> Navigator::steer(const View& view, const Input& input, const GroundHeight& ground) {
    std::optional<Pose> pose;
    const auto so_far = [&] { return View(pose.value_or(view.pose), view.size); };
    if (input.went_down) grabbed = ground_at(view, input.mouse - input.drag, ground);
    if (grabbed && input.drag != glm::vec2(0.0f)) pose = holding(view, *grabbed, input.mouse);
    if (input.wheel != 0.0f) pose = zoomed(so_far(), input.mouse, input.wheel, ground);
    if (input.right_drag != glm::vec2(0.0f)) {
        // Swing about the ground in the middle of the frame or, if that is sky, turn on the spot.
        const View now = so_far();
        const glm::dvec3 pivot = ground_at(now, 0.5 * now.size, ground).value_or(now.eye);
        pose = swung(now, pivot, 120.0 * glm::dvec2(input.right_drag) / view.size.y);
    }
    if (input.pressed("N")) {
        pose = so_far().pose;
        pose->heading_degrees = 0.0;
    }
    return pose;
}
