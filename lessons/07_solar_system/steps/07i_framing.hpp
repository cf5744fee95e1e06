// Fits the camera to its subject: one body, or the whole system.
#pragma once

#include "lessons/07_solar_system/pose.hpp"
#include "lessons/07_solar_system/scale.hpp"

/// A focus is a Body, or this.
constexpr int overview = all_bodies.size();
constexpr Range camera_distances{1e-4, 1e7};

inline Body subject_of(int focus) {
    return focus == overview ? Sun : static_cast<Body>(focus);
}

inline std::vector<std::string> focus_names() {
    std::vector<std::string> names(overview + 1, "Overview");
    for (const Body body : all_bodies) names[body] = facts(body).name;
    return names;
}

/// Half the width and height that the subject needs.
inline glm::dvec2 extent_au(int focus, Scale scale) {
    const double radius = scale.radius_au(subject_of(focus));
    if (focus == overview) return glm::dvec2(1.13, 0.6) * scale.orbit_factor(Neptune) * facts(Neptune).orbit_au;
    if (focus == Sun) return glm::dvec2(2.0 * radius);
    if (focus == Saturn) return glm::dvec2(2.7, 1.6) * radius;
    if (focus == Earth) return glm::dvec2(3.1, 1.4) * radius;
    return glm::dvec2(1.45 * radius);
}

/// The reverse of direction_from_degrees.
inline glm::dvec2 look_along(glm::dvec3 direction) {
    return glm::degrees(glm::dvec2(std::atan2(direction.x, direction.z), std::asin(glm::normalize(direction).y)));
}

/// Perspective enlarges the near half of a flat circle round `pole`, so we look down a little to give it more room.
inline double dip_degrees(const OrbitCamera& camera, glm::dvec3 pole, double most) {
    const double above = std::asin(std::clamp(glm::dot(pole, direction_from_degrees(camera.look)), -1.0, 1.0));
    return most * std::sin(2.0 * above) * std::min(camera.distance, 1.0 / camera.distance);
}

inline float closeness(double radius_au, double distance_au) {
    return static_cast<float>(glm::smoothstep(0.03, 0.12, radius_au / distance_au));
}

/// In a close-up of the model, a body that is not part of the subject would loom behind it.
inline bool looms(Body body, Body subject) {
    const auto planet_of = [](Body each) { return each == Moon ? Earth : each; };
    return body != Sun && subject != Sun && planet_of(body) != planet_of(subject);
}

/// Takes the frame's drag and wheel. A `camera.distance` of 1 fits the subject in the frame.
inline Pose steer(OrbitCamera& camera, int focus, const Frame& frame, Date date, Scale scale) {
    const Body subject = subject_of(focus);
    const glm::dvec2 fits_au = extent_au(focus, scale) / (0.5 * pixel_angle(frame) * glm::dvec2(frame.size));
    const double framing_au = std::max(fits_au.x, fits_au.y);
    camera.distances = {std::max(1.3 * scale.radius_au(subject) / framing_au, camera_distances.least),
                        std::min(500.0 / framing_au, camera_distances.most)};
    camera.update(frame);

    Pose pose{scale.centre_au(subject, date), camera.look, camera.distance * framing_au};
    if (focus == Moon) pose.look += look_along(-position_au(Moon, date));
    if (focus == overview) pose.dip_degrees = dip_degrees(camera, {0.0, 1.0, 0.0}, 5.5);
    pose.closeness = closeness(scale.radius_au(subject), pose.distance_au);
    for (const Body body : all_bodies) pose.shrunk[body] = looms(body, subject) ? pose.closeness : 0.0;
    return pose;
}
