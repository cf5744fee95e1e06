// Every format is written from one formula, in each of the awkward ways that real files use, and must read back as it.
#pragma once

#include "tests/formats_wind/made_up_files.hpp"

inline const Formula truth = solid_body({12.0, -9.0, 5.0});
inline const std::vector<glm::dvec2> round_the_world = {
    {-119.5, 37.7}, {-0.4, 51.5}, {179.6, -16.8}, {-179.1, 3.0}, {65.3, -58.7}};
using Names = std::vector<std::string>;

inline void expect_truth(const Wind& wind, const std::vector<glm::dvec2>& places, double tolerance = 0.05,
                         double scale = 1.0) {
    for (const glm::dvec2 place : places) {
        const glm::dvec2 found = wind.at(place).value_or(glm::vec2(999.0f));
        EXPECT_LT(glm::distance(found, scale * truth(place)), tolerance) << "at " << place.x << "," << place.y;
    }
}

inline void expect_refusal(const std::function<void()>& action, const Names& words) {
    const std::string message = error_from(action);
    for (const std::string& word : words) EXPECT_PRED_FORMAT2(testing::IsSubstring, word, message);
}

inline void expect_bad_file(const std::string& bytes, const std::string& cause) {
    write_file(scratch("bad.data"), bytes);
    expect_refusal([] { WeatherFile(scratch("bad.data")).wind("", 0); }, {cause, "bad.data"});
}

/// The wind as seen from axes that are turned anticlockwise by so much.
inline glm::dvec2 along_axes(glm::dvec2 wind, double radians) {
    return wind * glm::dmat2(std::cos(radians), std::sin(radians), -std::sin(radians), std::cos(radians));
}

/// A map of a sphere, written out from the textbook: the place at x and y in km, and the angle of x from east there.
struct Projection {
    std::function<glm::dvec2(glm::dvec2)> place;
    std::function<double(glm::dvec2)> x_radians;

    glm::dvec2 wind(glm::dvec2 km) const { return along_axes(truth(place(km)), x_radians(km)); }
};
constexpr double radius_km = 6371.229;

/// Touches at 45°N, 95°W.
inline const Projection lambert{
    [](glm::dvec2 km) {
        const double from_apex = std::hypot(km.x, radius_km - km.y) / radius_km;
        const double half_colatitude = std::atan(std::tan(glm::radians(22.5)) * std::pow(from_apex, std::sqrt(2.0)));
        return glm::dvec2(-95.0, 90.0) +
               glm::degrees(glm::dvec2(std::atan2(km.x, radius_km - km.y) * std::sqrt(2.0), -2.0 * half_colatitude));
    },
    [](glm::dvec2 km) { return -std::atan2(km.x, radius_km - km.y); }};

/// True at 60°N, with 45°W straight down.
inline const Projection polar{
    [](glm::dvec2 km) {
        const double half_colatitude = std::atan(glm::length(km) / (radius_km * (1.0 + std::sqrt(0.75))));
        return glm::dvec2(-45.0, 90.0) + glm::degrees(glm::dvec2(std::atan2(km.x, -km.y), -2.0 * half_colatitude));
    },
    [](glm::dvec2 km) { return -std::atan2(km.x, -km.y); }};

/// True at the equator, and about the date line.
inline const Projection mercator{
    [](glm::dvec2 km) {
        return glm::dvec2(180.0, 0.0) +
               glm::degrees(glm::dvec2(km.x / radius_km, std::atan(std::sinh(km.y / radius_km))));
    },
    [](glm::dvec2) { return 0.0; }};

/// The same map, reflected in the equator.
inline Projection southern(const Projection& map) {
    const glm::dvec2 mirror(1.0, -1.0);
    return {[=](glm::dvec2 km) { return mirror * map.place(mirror * km); },
            [=](glm::dvec2 km) { return -map.x_radians(mirror * km); }};
}

/// The grids on those maps run from 200 km to 1,000 km east, and from 300 km south to as far north.
inline void expect_truth(const Wind& wind, const Projection& map) {
    expect_truth(wind, {map.place({310, -210}), map.place({620, 30}), map.place({890, 220})});
    for (const glm::dvec2 km : {glm::dvec2(100, 0), {1100, 0}, {600, 400}, {600, -400}})
        EXPECT_FALSE(wind.at(map.place(km)));
}
