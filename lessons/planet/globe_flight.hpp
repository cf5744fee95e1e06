// The way from one pose to another: up, across along the great circle, and down. Step 14i builds this.
#pragma once

#include "lessons/planet/globe_camera.hpp"

class GlobeFlight {
public:
    GlobeFlight(const GlobePose& start, const GlobePose& end) : from(start), to(end) {
        const glm::dvec3 goal = world_from_local(to.place())[1] * world_from_local(from.place());
        bearing = std::atan2(goal.x, -goal.z);
        angle = std::atan2(std::hypot(goal.x, goal.z), goal.y);

        floor_metres = std::min(from.altitude_metres, to.altitude_metres) - 200.0;
        first = std::log(from.altitude_metres - floor_metres);
        last = std::log(to.altitude_metres - floor_metres);
        const double top = std::max({first, last, std::log(0.6 * angle * wgs84_radius_metres + 1.0)});
        hump = std::pow(std::sqrt(top - first) + std::sqrt(top - last), 2.0);
        duration = 2.0 + 3.5 * std::sqrt(2.0 * top - first - last);
    }

    double duration_seconds() const { return duration; }

    GlobePose pose_at(double seconds) const {
        if (seconds >= duration) return to;
        const double progress = glm::smoothstep(0.0, duration, seconds);
        const double share = ground_covered(progress) / ground_covered(1.0);
        GlobePose pose{travelled(from, bearing, share * angle), floor_metres + height_at(progress)};
        const double turn = std::remainder(to.heading_degrees - from.heading_degrees, 360.0);
        pose.heading_degrees = from.heading_degrees + progress * turn;
        pose.tilt_degrees =
            glm::mix(tilt_share(from), tilt_share(to), progress) * tilt_to_horizon_degrees(pose.altitude_metres);
        const double back = angle_ahead(pose) - glm::mix(angle_ahead(from), angle_ahead(to), share);
        pose.lon_lat = travelled(pose, glm::radians(pose.heading_degrees), -back);
        return pose;
    }

private:
    /// The place that is reached by setting off on a bearing and going straight on. Both angles are in radians.
    static glm::dvec2 travelled(const GlobePose& start, double towards, double arc) {
        const glm::dvec3 local(std::sin(arc) * std::sin(towards), std::cos(arc), -std::sin(arc) * std::cos(towards));
        const glm::dvec3 up = world_from_local(start.place()) * local;
        return glm::degrees(glm::dvec2(std::atan2(up.x, up.z), std::atan2(up.y, std::hypot(up.x, up.z))));
    }

    double height_at(double progress) const {
        return std::exp(glm::mix(first, last, progress) + hump * progress * (1.0 - progress));
    }

    double ground_covered(double progress) const {
        constexpr int steps = 64;
        double sum = 0.0;
        for (int step = 0; step < steps; ++step) sum += height_at(progress * (step + 0.5) / steps);
        return sum * progress;
    }

    static double tilt_share(const GlobePose& pose) {
        return pose.tilt_degrees / tilt_to_horizon_degrees(pose.altitude_metres);
    }

    /// At the Earth's centre, between the camera and the ground that it looks at.
    double angle_ahead(const GlobePose& pose) const {
        const double height = pose.altitude_metres - floor_metres;
        const double tilt = glm::radians(std::min(pose.tilt_degrees, 0.88 * tilt_to_horizon_degrees(height)));
        return std::asin((1.0 + height / wgs84_radius_metres) * std::sin(tilt)) - tilt;
    }

    GlobePose from, to;
    double bearing, angle, floor_metres, first, last, hump, duration;
};
