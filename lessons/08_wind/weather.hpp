// The wind and the overlay that are on show: one level of a file, at a moment that may lie between two of its times.
#pragma once

#include <memory>

#include "formats/wind/wind.hpp"
#include "lessons/08_wind/field_texture.hpp"

/// In the order that backdrop.frag counts them.
enum class OverlayKind { none, speed, scalar };

/// The ends of a colour scale, and the distance between its labels.
struct Scale {
    float least = 0.0f, most = 1.0f, step = 1.0f;

    /// Round numbers that take in the range.
    static Scale around(float low, float high);
};

class Weather {
public:
    Weather(std::shared_ptr<const formats::WeatherFile> source, const std::string& wanted_level,
            const std::string& overlay_name, double time_step);

    /// Step 2.25 is a quarter of the way from step 2 to step 3. A throw keeps the moment that was showing.
    void seek(double time_step);
    double time_step() const { return earlier->step + static_cast<double>(blend); }
    double last_step() const { return static_cast<double>(times.size() - 1); }

    const formats::Grid& grid() const { return earlier->wind.east.grid; }
    std::optional<glm::vec2> wind_at(glm::dvec2 lon_lat_degrees) const;
    /// These two need a scalar overlay.
    float scalar_at(glm::dvec2 lon_lat_degrees) const;
    const formats::Scalar& scalar() const { return earlier->scalar; }

    void bind_wind(Program& program) const { wind_texture.bind(program, "wind", blend); }
    void bind_scalar(Program& program) const;

    std::shared_ptr<const formats::WeatherFile> file;
    std::string level;
    std::string overlay;
    OverlayKind overlay_kind;
    std::vector<std::string> times;
    // Chosen for the first moment shown and then kept, so that a colour means the same throughout a forecast.
    Scale speed_scale;
    Scale scalar_scale;
    float usual_speed = 1.0f;  // the median, as a share of the scale

private:
    struct Moment {
        int step;
        formats::Wind wind;
        formats::Scalar scalar;
    };
    std::shared_ptr<const Moment> moment(int step) const;

    std::shared_ptr<const Moment> earlier, later;  // the same one, exactly on a step
    float blend = 0.0f;
    FieldTexture wind_texture, scalar_texture;
};
