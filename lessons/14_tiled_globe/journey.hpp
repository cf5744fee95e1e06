// The finished lesson's flights: one that was asked for, or a tour of all the places.
#pragma once

#include "lessons/planet/flight_clock.hpp"
#include "lessons/planet/globe_flight.hpp"
#include "lessons/planet/tiles/places.hpp"

class Journey {
public:
    /// A flight that the flags ask for began at time 0, so --start joins it part of the way along.
    void begin_with(const GlobeFlight& first) { flight = first; }

    void fly(const GlobePose& from, const GlobePose& to) {
        flight = GlobeFlight(from, to);
        seconds = 0.0;
        clock.take_off();
    }

    void stop() { flight.reset(); }
    bool ignores_pause() const { return flight && clock.ignores_pause(); }

    GlobePose advance(const Frame& frame, const GlobePose& pose, bool touring) {
        seconds = seconds ? *seconds + clock.step(frame) : frame.time;
        const auto next_stop = [&] { return places[++stops % places.size()].second; };
        if (touring && !flight) {
            flight = GlobeFlight(pose, next_stop());
            if (frame.real_step > 0.0f) seconds = 0.0;
        }
        if (!flight) return pose;
        while (touring && *seconds >= flight->duration_seconds()) {
            *seconds -= flight->duration_seconds();
            flight = GlobeFlight(flight->pose_at(flight->duration_seconds()), next_stop());
        }
        const GlobePose reached = flight->pose_at(*seconds);
        if (*seconds >= flight->duration_seconds()) stop();
        return reached;
    }

private:
    std::optional<GlobeFlight> flight;
    std::optional<double> seconds;
    FlightClock clock;
    std::size_t stops = 0;
};
