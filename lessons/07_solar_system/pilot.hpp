// The camera's pilot: it follows one body, and flies to the next. No OpenGL here.
#pragma once

#include <optional>

#include "common/runner/options.hpp"
#include "lessons/07_solar_system/view.hpp"
#include "lessons/planet/flight_clock.hpp"

/// What the user asks of the camera.
struct Aim {
    static constexpr int overview = all_bodies.size();
    int focus = overview;            ///< a Body, or the overview
    std::optional<glm::dvec2> look;  ///< empty until the pilot has picked a good side
    double distance = 1.0;           ///< 1 fits the subject in the frame

    void describe(Options& options);
    Body body() const { return focus == overview ? Sun : static_cast<Body>(focus); }
    std::string name() const { return focus == overview ? "Overview" : facts(body()).name; }
};

class Pilot {
public:
    explicit Pilot(Aim& chosen) : aim(chosen), followed(chosen) {}

    /// Takes the frame's drag and wheel, and sets off if the focus has changed.
    View update(const Frame& frame, Date date, Scale scale);
    bool flying() const { return progress < 1.0; }
    bool ignores_pause() const { return flying() && clock.ignores_pause(); }

    struct Pose {
        glm::dvec3 target_au{0.0};
        glm::dvec2 look{0.0};  ///< ecliptic longitude and latitude of the eye, seen from the target
        double distance_au = 1.0;
        double dip_degrees = 0.0;  ///< how far below the target the camera points
        decltype(View::shrunk) shrunk{};
    };

private:
    Pose steer(const Frame& frame, Date date, Scale scale);

    Aim& aim;
    Aim followed;
    Body left_body = Sun;
    Pose pose, left_pose;  ///< between frames each target is measured from its body, which goes on moving
    double progress = 1.0;
    FlightClock clock;
};
