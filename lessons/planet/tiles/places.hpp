// Places worth seeing, and the flags that say where the camera is. Not required reading.
#pragma once

#include "lessons/planet/globe_navigator.hpp"

inline const std::vector<std::pair<std::string, GlobePose>> places = {
    {"orbit", {{-99.0, 27.0}, 13.5e6, 0.0, 0.0}},        {"mexico", {{-112.5, 15.0}, 2400e3, 12.0, 33.0}},
    {"rockies", {{-105.8, 28.5}, 700e3, 0.0, 52.0}},     {"valley", {{-105.52, 37.36}, 13e3, 358.0, 73.0}},
    {"peak", {{-105.464, 37.664}, 4750.0, 190.0, 81.0}}, {"summit", {{-105.4867, 37.5765}, 4316.0, 200.0, 80.0}},
    {"himalaya", {{84.0, 24.5}, 220e3, 25.0, 63.0}},
};

/// One of the places' names, or LON,LAT for a view from high above that spot.
inline GlobePose place_named(const std::string& text) {
    if (text.find(',') != std::string::npos) return {parse_pair(text, longitude_latitude), 1500e3};
    std::vector<std::string> names;
    names.reserve(places.size());
    for (const auto& place : places) names.push_back(place.first);
    return places[parse_choice(text, names)].second;
}

/// A flag that sets a pose, or an optional one, to a place.
template <class Pose>
void add_place(Options& options, const std::string& flag, Pose& pose, const std::string& help) {
    const auto read = [&pose](const std::string& text) { pose = place_named(text); };
    options.settings.emplace_back(Setting{flag, help, "NAME|LON,LAT", read, [] { return ""; }});
}

inline void describe_pose(Options& options, GlobePose& pose) {
    add_place(options, "place", pose,
              "Start at orbit, mexico, rockies, valley, peak, summit, himalaya, or over a spot");
    options.add("at", pose.lon_lat, longitude_latitude, "The place under the camera");
    options.add("altitude", pose.altitude_metres, globe_altitudes_metres, "The camera's metres above sea level");
    options.add("heading", pose.heading_degrees, {-360, 360}, "Degrees clockwise from north");
    options.add("tilt", pose.tilt_degrees, {0, 120}, "Degrees up from looking straight down");
    GlobeNavigator::describe(options);
}
