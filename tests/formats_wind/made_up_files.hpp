// Small weather files for the tests, written from a formula.
#pragma once

#include <functional>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "common/error.hpp"
#include "formats/wind/wind.hpp"
#include "tests/support/scratch.hpp"

using namespace formats;

/// Eastward and northward m/s at a longitude and latitude in degrees.
using Formula = std::function<glm::dvec2(glm::dvec2)>;

/// The wind of a sphere that turns about `axis`, whose length is the top speed.
inline Formula solid_body(glm::dvec3 axis) {
    return [axis](glm::dvec2 degrees) {
        const glm::dvec2 angle = glm::radians(degrees);
        const glm::dvec3 east(-std::sin(angle.x), std::cos(angle.x), 0.0);
        const glm::dvec3 up =
            std::cos(angle.y) * glm::dvec3(east.y, -east.x, 0.0) + glm::dvec3(0, 0, std::sin(angle.y));
        return glm::dvec2(glm::dot(glm::cross(axis, up), east), glm::dot(glm::cross(axis, up), glm::cross(up, east)));
    };
}

inline Path scratch(const std::string& name) {
    static const Scratch shared;
    return shared.folder / name;
}

/// U and V at 10 m, as grib2json writes them: north first, from `north_west`.
inline nlohmann::json grib2json(const Formula& wind, int hour = 0, glm::dvec2 north_west = {0.0, 90.0},
                                glm::ivec2 size = {180, 91}) {
    nlohmann::json records;
    for (const int component : {1, 0}) {
        std::vector<double> data;
        for (int row = 0; row < size.y; ++row) {
            for (int x = 0; x < size.x; ++x) data.push_back(wind(north_west + 2.0 * glm::dvec2(x, -row))[component]);
        }
        const nlohmann::json header = {{"parameterCategory", 2},
                                       {"parameterNumber", 2 + component},
                                       {"nx", size.x},
                                       {"ny", size.y},
                                       {"lo1", north_west.x},
                                       {"la1", north_west.y},
                                       {"dx", 2},
                                       {"dy", 2},
                                       {"surface1Type", 103},
                                       {"surface1Value", 10},
                                       {"forecastTime", hour},
                                       {"refTime", "2024-02-28T12:00:00.000Z"}};
        records.push_back({{"header", header}, {"data", data}});
    }
    return records;
}

inline std::shared_ptr<WeatherFile> saved(const nlohmann::json& records) {
    write_file(scratch("wind.json"), records.dump());
    return std::make_shared<WeatherFile>(scratch("wind.json"));
}
