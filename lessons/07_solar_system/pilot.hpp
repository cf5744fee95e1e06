// The camera's pilot: it follows one body, and flies to the next.
#pragma once

#include <optional>

#include "lessons/07_solar_system/best_look.hpp"
#include "lessons/07_solar_system/flight.hpp"
#include "lessons/07_solar_system/viewpoint.hpp"
#include "lessons/planet/flight_clock.hpp"

/// What the user asks of the camera.
struct Aim {
    int focus = overview;
    std::optional<glm::dvec2> look;  ///< empty until the pilot has picked a good side
    double distance = 1.0;

    void describe(Options& options) {
        options.choose("focus", focus, focus_names(), "The body to follow");
        options.add("look", look, longitude_latitude,
                    "Where the camera stands: degrees round, degrees up (for the Moon, from the Earth's side)");
        options
            .add("distance", distance, camera_distances,
                 "1 fits the subject in the frame; the camera stops above the ground")
            .flag_only();
        options.control("Drag", "orbit");
        options.control("Wheel", "zoom");
    }
};

class Pilot {
public:
    explicit Pilot(Aim& chosen) : aim(chosen), followed(chosen.focus) {}

    bool flying() const { return progress < 1.0; }
    bool ignores_pause() const { return flying() && clock.ignores_pause(); }

    /// Takes the frame's drag and wheel, and sets off if the focus has changed.
    Viewpoint update(const Frame& frame, Date date, Scale scale) {
        if (aim.focus != followed) take_off();
        OrbitCamera camera{.look = aim.look ? *aim.look : best_look(aim.focus, date), .distance = aim.distance};
        Viewpoint view{frame, date, scale, steer(camera, aim.focus, frame, date, scale)};
        aim = {aim.focus, camera.look, camera.distance};
        if (flying()) fly(view);

        last_pose = view.pose;
        last_pose.target_au -= scale.centre_au(subject_of(followed), date);
        return view;
    }

private:
    void take_off() {
        left_body = subject_of(followed);
        left_pose = last_pose;
        followed = aim.focus;
        aim = {.focus = followed};
        progress = 0.0;
        clock.take_off();
    }

    /// Moves the viewpoint back from where the flight will end to where it has got to.
    void fly(Viewpoint& view) {
        Pose from = left_pose;
        from.target_au += view.scale.centre_au(left_body, view.date);
        const double seconds = 1.8 + 0.15 * (zoom_to_see(from, view.pose) + zoom_to_see(view.pose, from));
        progress = std::min(progress + clock.step(view.frame) / seconds, 1.0);
        view.pose = between(from, view.pose, progress);
        for (const Body end : {left_body, subject_of(followed)}) {
            const float near_it = closeness(view.scale.radius_au(end), glm::length(view.from_eye_au(end)));
            view.pose.closeness = std::max(view.pose.closeness, near_it);
        }
    }

    Aim& aim;
    int followed;
    Body left_body = Sun;
    Pose last_pose, left_pose;  ///< each target is measured from its body, which goes on moving
    double progress = 1.0;
    FlightClock clock;
};
