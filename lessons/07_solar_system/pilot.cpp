#include "lessons/07_solar_system/pilot.hpp"

#include <cmath>

#include "common/camera.hpp"
#include "lessons/07_solar_system/kepler.hpp"

namespace {

constexpr Range distances{1e-4, 1e7};

glm::dvec2 look_along(glm::dvec3 direction) {
    return glm::degrees(glm::dvec2(std::atan2(direction.y, direction.x), std::asin(glm::normalize(direction).z)));
}

float closeness(double radius_au, double distance_au) {
    return static_cast<float>(glm::smoothstep(0.03, 0.12, radius_au / distance_au));
}

/// Planets look best beside the Sun or beyond it, where they turn a lit face to us, and rings look best open.
glm::dvec2 best_overview(Date date) {
    glm::dvec2 best(0.0);
    double best_score = -1e9;
    for (int round = -170; round <= 180; round += 10) {
        const glm::dvec2 look(round, 24.0);
        const glm::dvec3 to_eye = z_up_from_y_up * direction_from_degrees(look);
        double score = 0.5 * std::abs(glm::dot(to_eye, ecliptic_from_body(Saturn, date)[2]));
        for (const Body body : {Mercury, Venus, Earth, Mars, Jupiter, Saturn}) {
            const double angle = glm::radians(look_along(position_au(body, date)).x - look.x);
            score += facts(body).readable_radius_au * (std::abs(std::sin(angle)) - 0.5 * std::cos(angle));
        }
        if (score > best_score) best = look, best_score = score;
    }
    return best;
}

/// A side from which the subject is well lit, with enough shadow to look round.
glm::dvec2 best_look(int focus, Date date) {
    if (focus == Aim::overview || focus == Sun) return best_overview(date);
    if (focus == Moon) return {0.0, 0.0};
    const glm::dvec3 to_sun = -position_au(static_cast<Body>(focus), date);
    if (focus == Saturn) {  // over the face of the rings that the Sun is on
        const glm::dmat3 ecliptic_from_saturn = ecliptic_from_body(Saturn, date);
        const glm::dvec2 sun = look_along(glm::transpose(ecliptic_from_saturn) * to_sun);
        const double up = std::abs(sun.y) < 17.0 ? 23.0 : 12.0;  // at the Sun's own height they hide their shadow
        const auto side = [&](double round) {
            const glm::dvec3 in_model = direction_from_degrees({sun.x + round, std::copysign(up, sun.y)});
            return look_along(ecliptic_from_saturn * z_up_from_y_up * in_model);
        };
        return std::abs(side(48.0).y) < std::abs(side(-48.0).y) ? side(48.0) : side(-48.0);  // the more level
    }
    double round = -58.0;
    if (focus == Earth) {  // whichever side has the Moon further from the line of sight
        const double moon = look_along(position_au(Moon, date)).x - look_along(to_sun).x;
        round = std::copysign(round, -std::sin(glm::radians(2.0 * moon)));
    }
    return {std::remainder(look_along(to_sun).x + round, 360.0), 14.0};
}

/// Half the width and height that the subject needs.
glm::dvec2 extent_au(const Aim& aim, Scale scale) {
    const double radius = scale.radius_au(aim.body());
    if (aim.focus == Aim::overview)
        return glm::dvec2(1.13, 0.6) * scale.orbit_factor(Neptune) * facts(Neptune).orbit_au;
    if (aim.focus == Sun) return glm::dvec2(2.0 * radius);
    if (aim.focus == Saturn) return glm::dvec2(2.7, 1.6) * radius;
    if (aim.focus == Earth) return glm::dvec2(3.1, 1.4) * radius;
    return glm::dvec2(1.45 * radius);
}

/// The logarithm of how far the camera must back away from one pose before the whole of the other is in sight.
double zoom_to_see(const Pilot::Pose& here, const Pilot::Pose& there) {
    return std::log(1.0 + (glm::distance(here.target_au, there.target_au) + there.distance_au) / here.distance_au);
}

/// Backs away until both ends are in sight, crosses, and closes in. The share of the way done follows an S-shaped
/// curve with exponential ends, so that what we leave shrinks, and what we reach grows, by a steady factor a second.
Pilot::Pose between(const Pilot::Pose& from, const Pilot::Pose& to, double progress) {
    const double eased = glm::smoothstep(0.0, 1.0, progress);
    const double apart_au = glm::distance(from.target_au, to.target_au);
    const auto s_curve = [](double x) { return 1.0 / (1.0 + std::exp(-x)); };
    const double first = -zoom_to_see(from, to), last = zoom_to_see(to, from);
    const double share = (s_curve(std::lerp(first, last, eased)) - s_curve(first)) / (s_curve(last) - s_curve(first));

    const glm::dvec2 turn(std::remainder(to.look.x - from.look.x, 360.0), to.look.y - from.look.y);
    const double zoomed_au = from.distance_au * std::pow(to.distance_au / from.distance_au, eased);
    Pilot::Pose pose{glm::mix(from.target_au, to.target_au, share), from.look + turn * eased,
                     zoomed_au + 4.0 * apart_au * share * (1.0 - share),
                     std::lerp(from.dip_degrees, to.dip_degrees, eased)};
    for (const Body body : all_bodies) pose.shrunk[body] = std::lerp(from.shrunk[body], to.shrunk[body], eased);
    return pose;
}

}  // namespace

void Aim::describe(Options& options) {
    std::vector<std::string> names;
    for (Aim each{.focus = 0}; each.focus <= overview; ++each.focus) names.push_back(each.name());
    options.choose("focus", focus, names, "The body to follow");
    options.add("look", look, longitude_latitude,
                "Where the camera stands: degrees round, degrees up (for the Moon, from the Earth's side)");
    options.add("distance", distance, distances, "1 fits the subject in the frame; the camera stops above the ground")
        .flag_only();
    options.control("Drag", "orbit");
    options.control("Wheel", "zoom");
}

Pilot::Pose Pilot::steer(const Frame& frame, Date date, Scale scale) {
    const View sizes{frame};
    const glm::dvec2 fit_au = extent_au(aim, scale) / (0.5 * sizes.pixel_angle() * glm::dvec2(frame.size));
    const double framing_au = std::max(fit_au.x, fit_au.y);

    OrbitCamera camera{.look = aim.look ? *aim.look : best_look(aim.focus, date), .distance = aim.distance};
    camera.distances = {std::max(1.3 * scale.radius_au(aim.body()) / framing_au, distances.least),
                        std::min(500.0 / framing_au, distances.most)};
    camera.update(frame);
    aim.look = camera.look;
    aim.distance = camera.distance;

    Pose wanted{scale.centre_au(aim.body(), date), camera.look, camera.distance * framing_au};
    if (aim.focus == Moon)
        wanted.look += look_along(-position_au(Moon, date));  // so we see the phase that the Earth does

    // Perspective enlarges the near half of the orbits or the rings, so give it more of the frame.
    if (aim.focus == Aim::overview || aim.focus == Saturn) {
        const glm::dvec3 pole = aim.focus == Saturn ? ecliptic_from_body(Saturn, date)[2] : glm::dvec3(0.0, 0.0, 1.0);
        const double above = glm::dot(pole, z_up_from_y_up * direction_from_degrees(camera.look));
        const double most_degrees = (aim.focus == Saturn ? 1.8 : 5.5) * std::min(aim.distance, 1.0 / aim.distance);
        wanted.dip_degrees = most_degrees * std::sin(2.0 * std::asin(above));
    }

    const auto planet_of = [](Body body) { return body == Moon ? Earth : body; };
    for (const Body body : all_bodies) {
        if (body == Sun || aim.body() == Sun || planet_of(body) == planet_of(aim.body())) continue;
        wanted.shrunk[body] = closeness(scale.radius_au(aim.body()), wanted.distance_au);
    }
    return wanted;
}

View Pilot::update(const Frame& frame, Date date, Scale scale) {
    if (aim.focus != followed.focus) {
        left_body = followed.body();
        left_pose = pose;
        progress = 0.0;
        clock.take_off();
        followed = aim = {.focus = aim.focus};
    }
    pose = steer(frame, date, scale);

    if (flying()) {
        Pose from = left_pose;
        from.target_au += scale.centre_au(left_body, date);
        const double seconds = 1.8 + 0.15 * (zoom_to_see(from, pose) + zoom_to_see(pose, from));
        progress = std::min(progress + clock.step(frame) / seconds, 1.0);
        pose = between(from, pose, progress);
    }

    const glm::dvec3 eye_au = pose.target_au + pose.distance_au * (z_up_from_y_up * direction_from_degrees(pose.look));
    const glm::dmat3 ecliptic_from_view = turn_z(pose.look.x + 90.0) * turn_x(90.0 - pose.look.y - pose.dip_degrees);
    pose.target_au -= scale.centre_au(aim.body(), date);
    View view{frame, date, scale, eye_au, glm::transpose(ecliptic_from_view), 0.0f, pose.shrunk};
    for (const Body body : {flying() ? left_body : aim.body(), aim.body()}) {
        const float near_it = closeness(scale.radius_au(body), glm::length(view.from_eye_au(body)));
        view.closeness = std::max(view.closeness, near_it);
    }
    return view;
}
