// Places worth seeing, and the way from one pose to another. No OpenGL here.
#pragma once

#include <string>
#include <vector>

#include "lessons/14_tiled_globe/view.hpp"

struct Place {
    std::string name;
    Pose pose;
};

extern const std::vector<Place> places;

/// One of the places' names, or LON,LAT for a view from high above that spot.
Pose destination(const std::string& text);

/// Climbs until both ends would be in sight, crosses along the great circle, and comes down.
class Flight {
public:
    Flight(const Pose& start, const Pose& end);

    double duration_seconds() const { return duration; }
    Pose pose_at(double seconds) const;

private:
    double height_at(double progress) const;
    double ground_covered(double progress) const;
    double angle_ahead(const Pose& pose) const;

    Pose from, to;
    glm::dvec3 from_up, sideways;  // at right angles, in the plane of the great circle
    double angle, floor_metres, hump, duration;
};
