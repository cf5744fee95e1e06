// One level of a user's file, at a moment that may lie between two of its times. Not required reading.
#pragma once

#include <memory>

#include "lessons/08_wind/legend.hpp"
#include "lessons/08_wind/wash.hpp"

class Forecast {
    struct Moment {
        int step;
        formats::Wind wind;
        formats::Scalar scalar;
    };
    std::shared_ptr<const Moment> moment(int step) const;

public:
    Forecast(formats::WeatherFile source, const std::string& wanted_level, std::string overlay_name, double time_step);

    /// Step 2.25 is a quarter of the way from step 2 to step 3. A throw keeps the moment that was showing.
    void seek(double time_step);
    double time_step() const { return earlier->step + static_cast<double>(weather.blend); }
    double last_step() const { return static_cast<double>(times.size() - 1); }

    std::optional<glm::vec2> wind_at(glm::dvec2 lon_lat_degrees) const;
    /// The place, its wind and the overlay's value there, a line each.
    std::string read_out(glm::dvec2 lon_lat_degrees) const;
    std::vector<Key> keys() const;

    formats::WeatherFile file;
    std::string level, overlay;
    std::vector<std::string> times;
    Wash wash;

private:
    std::shared_ptr<const Moment> earlier, later;  // the same one, exactly on a step
    Scale scalars;

public:
    /// Its scale is chosen for the first moment shown and then kept, so that a colour means the same throughout.
    Weather weather;
};

/// "12.0 m/s from 270° (W)": winds go by where they come from, clockwise from north.
std::string wind_text(glm::vec2 east_north);
