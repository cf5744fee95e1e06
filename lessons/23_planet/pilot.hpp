// The camera, once the user has taken it: dragged by hand, or flown to one of lesson 14's places.
#pragma once

#include "lessons/planet/globe_flight.hpp"
#include "lessons/planet/tiles/places.hpp"

class Pilot {
public:
    void fly(const GlobeCamera& from, const GlobePose& to) {
        flight = GlobeFlight(from.pose, to);
        seconds = 0.0;
    }

    void stop() { flight.reset(); }
    bool under_way() const { return flight.has_value(); }

    /// The new pose, or nothing if the user has asked for none.
    std::optional<GlobePose> steer(const Frame& frame, const GlobeCamera& camera, const HeightUnder& surface) {
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (frame.input.pressed(std::to_string(index + 1))) fly(camera, places[index].second);
        }
        const auto steered = navigator.steer(camera, frame.input, surface);
        if (steered) stop();
        if (!flight) return steered;
        seconds += frame.real_step;
        const GlobePose reached = flight->pose_at(seconds);
        if (seconds >= flight->duration_seconds()) stop();
        return reached;
    }

private:
    GlobeNavigator navigator;
    std::optional<GlobeFlight> flight;
    double seconds = 0.0;
};
