// Where the water is raised, and what wind blows over it.
#pragma once

#include <memory>

#include "formats/wind/wind.hpp"
#include "lessons/planet/geodesy.hpp"
#include "lessons/planet/sea_wind.hpp"

struct Flood {
    glm::dvec2 centre{-105.6, 37.5};
    double radius_km = 150.0, level_metres = 2750.0;
    float gale = 15.0f;  ///< metres a second
    bool operator==(const Flood&) const = default;

    /// 1 over the inner half of the radius, and falling smoothly to 0 at the rim.
    double share_at(glm::dvec2 lon_lat) const {
        const double reach = 1000.0 * radius_km / wgs84_radius_metres;
        const glm::dvec2 here = glm::radians(lon_lat), middle = glm::radians(centre);
        if (level_metres == 0.0 || std::abs(here.y - middle.y) > reach) return 0.0;
        const double cosine =
            std::sin(here.y) * std::sin(middle.y) + std::cos(here.y) * std::cos(middle.y) * std::cos(here.x - middle.x);
        return 1.0 - glm::smoothstep(0.5 * reach, reach, std::acos(std::clamp(cosine, -1.0, 1.0)));
    }
    double level_at(glm::dvec2 lon_lat) const { return level_metres * share_at(lon_lat); }
};

inline std::shared_ptr<const formats::Wind> read_wind(const Path& path) {
    const formats::WeatherFile file(path.empty() ? find_data("assets/wind/gfs.json") : path);
    return std::make_shared<formats::Wind>(file.wind(file.level(""), 0));
}

struct Waters {
    Flood flood;
    std::shared_ptr<const formats::Wind> wind;

    /// Where the file has a gap, there is a gentle breeze.
    SeaWind wind_at(glm::dvec2 lon_lat) const {
        const glm::vec2 blowing = wind->at(lon_lat).value_or(glm::vec2(5.0f, 0.0f));
        const float gale = flood.gale * static_cast<float>(flood.share_at(lon_lat));
        const glm::vec2 gale_towards(std::sin(glm::radians(70.0f)), std::cos(glm::radians(70.0f)));
        const glm::vec2 both = (1.0f - gale / (flood.gale + 1e-6f)) * blowing + gale * gale_towards;
        return {glm::clamp(glm::length(blowing), gale, 30.0f), glm::degrees(std::atan2(-both.x, -both.y))};
    }
};
