#include "lessons/planet/globe_navigator.hpp"

#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace {

/// The unit vector from the eye through a place on the screen, counted from the top left.
glm::dvec3 ray_through(const GlobeCamera& camera, glm::dvec2 pixel) {
    const glm::dvec2 from_middle = pixel - 0.5 * camera.size;
    return glm::normalize(camera.axes * glm::dvec3(from_middle.x, -from_middle.y, -camera.focal_pixels));
}

/// The pose of a camera with that eye and those axes, less any roll.
GlobePose pose_from(const glm::dvec3& eye, const glm::dmat3& axes) {
    const Geodetic place = geodetic_from_world(eye);
    const glm::dmat3 local = glm::transpose(world_from_local(place)) * axes;
    return {{place.lon_degrees, place.lat_degrees},
            std::clamp(place.height_metres, globe_altitudes_metres.least, globe_altitudes_metres.most),
            glm::degrees(std::atan2(local[0].z, local[0].x)),
            std::clamp(glm::degrees(std::atan2(local[1].y, local[2].y)), 0.0, 120.0)};
}

/// Carries the camera round the Earth's centre until the point is seen at the pixel. The answer is only nearly right,
/// as the Earth is not a ball, so this is done several times over.
std::optional<GlobePose> carried(GlobeCamera camera, const glm::dvec3& point, glm::dvec2 pixel, bool keep_heading) {
    const double altitude_metres = camera.pose.altitude_metres;
    for (int round = 0; round < 30; ++round) {
        const glm::dvec3 ray = ray_through(camera, pixel);
        const double range = glm::distance(point, camera.eye);
        if (glm::distance(ray, (point - camera.eye) / range) * camera.focal_pixels < 0.01) return camera.pose;

        // Where does the ray meet the ball, about the Earth's centre, that has the point on its surface?
        const double middle = -glm::dot(camera.eye, ray);
        const double squared = middle * middle + glm::dot(point - camera.eye, point + camera.eye);
        if (squared < 0.0) break;
        const double along = middle > std::sqrt(squared) ? middle - std::sqrt(squared) : middle + std::sqrt(squared);
        if (along > 8.0 * range) break;  // so near the horizon, one pixel would fling the camera away

        const glm::dvec3 from = glm::normalize(camera.eye + along * ray), to = glm::normalize(point);
        const glm::dmat3 turn(glm::normalize(glm::dquat(1.0 + glm::dot(from, to), glm::cross(from, to))));
        GlobePose pose = pose_from(turn * camera.eye, turn * camera.axes);
        pose.altitude_metres = altitude_metres;
        pose.tilt_degrees = camera.pose.tilt_degrees;
        if (keep_heading) pose.heading_degrees = camera.pose.heading_degrees;
        camera = GlobeCamera{pose, camera.size};
    }
    return std::nullopt;
}

/// North stays where it is on the screen if it can. Round the poles it cannot, and the search starts from the
/// heading that keeps the camera facing the same way in space.
GlobePose holding(const GlobeCamera& camera, const glm::dvec3& point, glm::dvec2 pixel, double turned_degrees = 0.0) {
    const std::optional<GlobePose> pose = carried(camera, point, pixel, true);
    if (pose && std::abs(pose->lon_lat.y) < 80.0) return *pose;
    GlobePose start = camera.pose;
    start.heading_degrees += turned_degrees;
    return carried(GlobeCamera{start, camera.size}, point, pixel, false).value_or(camera.pose);
}

GlobePose zoomed(const GlobeCamera& camera, glm::dvec2 pixel, double notches, const HeightUnder& ground) {
    const double scale = std::pow(0.8, std::clamp(notches, -10.0, 10.0));
    const std::optional<glm::dvec3> point = ground_seen_at(camera, pixel, ground);
    GlobePose pose = camera.pose;
    if (point) {
        const Geodetic place = geodetic_from_world(glm::mix(*point, camera.eye, scale));
        if (scale < 1.0 && place.height_metres < ground(place) + 2.0) return pose;
        pose.lon_lat = {place.lon_degrees, place.lat_degrees};
        pose.altitude_metres = place.height_metres;
    } else {
        pose.altitude_metres = glm::mix(ground(pose.place()), pose.altitude_metres, scale);
    }
    pose.altitude_metres = std::clamp(pose.altitude_metres, globe_altitudes_metres.least, globe_altitudes_metres.most);
    // As the camera climbs the horizon sinks, so look down with it.
    const double sinking =
        tilt_to_horizon_degrees(pose.altitude_metres) / tilt_to_horizon_degrees(camera.pose.altitude_metres);
    pose.tilt_degrees *= std::min(1.0, sinking);
    if (!point) return pose;
    const GlobeCamera moved{pose, camera.size};
    return holding(moved, *point, pixel, pose_from(moved.eye, camera.axes).heading_degrees - pose.heading_degrees);
}

GlobePose swung(const GlobeCamera& camera, const glm::dvec3& pivot, glm::dvec2 degrees) {
    const double tilt =
        std::clamp(camera.pose.tilt_degrees - degrees.y, 0.0, std::max(camera.pose.tilt_degrees, 100.0));
    const glm::dvec3 up = world_from_local(geodetic_from_world(pivot))[1];
    const glm::dmat3 turn(glm::angleAxis(glm::radians(-degrees.x), up) *
                          glm::angleAxis(glm::radians(tilt - camera.pose.tilt_degrees), camera.axes[0]));
    return pose_from(pivot + turn * (camera.eye - pivot), turn * camera.axes);
}

}  // namespace

std::optional<glm::dvec3> ground_seen_at(const GlobeCamera& camera, glm::dvec2 pixel, const HeightUnder& ground) {
    const glm::dvec3 ray = ray_through(camera, pixel);
    const auto clearance = [&](double along) {
        const Geodetic place = geodetic_from_world(camera.eye + along * ray);
        return place.height_metres - ground(place);
    };
    // Stride along the ray, more carefully near the ground. Once under it, halve the last stride again and again.
    double above = 0.0, below = 0.0;
    for (double gap = clearance(0.0); gap > 0.0; gap = clearance(below)) {
        if (below > glm::length(camera.eye)) return std::nullopt;
        above = below;
        below += std::max(0.5 * gap, 0.002 * below + 0.01);
    }
    for (int round = 0; round < 30; ++round) {
        const double middle = 0.5 * (above + below);
        (clearance(middle) > 0.0 ? above : below) = middle;
    }
    return camera.eye + below * ray;
}

void GlobeNavigator::describe(Options& options) {
    options.control("Drag", "move the ground");
    options.control("Wheel", "zoom towards the pointer");
    options.control("Right drag", "tilt and turn (or Shift and drag)");
    options.control("N", "face north");
}

std::optional<GlobePose> GlobeNavigator::steer(const GlobeCamera& camera, const Input& input,
                                               const HeightUnder& ground) {
    std::optional<GlobePose> pose;
    const auto so_far = [&] { return GlobeCamera{pose.value_or(camera.pose), camera.size}; };
    if (input.went_down) grabbed = ground_seen_at(camera, input.mouse - input.drag, ground);
    if (grabbed && input.drag != glm::vec2(0.0f)) pose = holding(camera, *grabbed, input.mouse);
    if (input.wheel != 0.0f) pose = zoomed(so_far(), input.mouse, input.wheel, ground);
    if (input.right_drag != glm::vec2(0.0f)) {
        // Swing about the ground in the middle of the frame or, if that is sky, turn on the spot.
        const GlobeCamera now = so_far();
        const glm::dvec3 pivot = ground_seen_at(now, 0.5 * now.size, ground).value_or(now.eye);
        pose = swung(now, pivot, 120.0 * glm::dvec2(input.right_drag) / camera.size.y);
    }
    if (input.pressed("N")) {
        pose = so_far().pose;
        pose->heading_degrees = 0.0;
    }
    return pose;
}
