// The words and colour bars over the map.
#pragma once

#include "common/runner/frame.hpp"
#include "common/runner/overlay.hpp"
#include "lessons/08_wind/weather.hpp"

/// What is shown, and what its colours mean, in the bottom left corner.
void draw_legend(const Frame& frame, Overlay& overlay, const Weather& weather);

/// The place, the wind and the overlay's value, beside the cursor.
void draw_readout(const Frame& frame, Overlay& overlay, const Weather& weather, glm::dvec2 lon_lat_degrees);

/// "12.0 m/s from 270° (W)": winds go by where they come from, clockwise from north.
std::string wind_text(glm::vec2 east_north);
