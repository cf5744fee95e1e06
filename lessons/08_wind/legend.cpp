#include "lessons/08_wind/legend.hpp"

#include <array>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace glsl {
using namespace glm;
#include "shaders/08_wind/palette.glsl"
}  // namespace glsl

namespace {

using Palette = glm::vec3 (*)(float);

const glm::vec4 bright(0.93f, 0.95f, 1.0f, 1.0f);
const glm::vec4 dim(0.7f, 0.75f, 0.85f, 1.0f);
const glm::vec4 card(0.016f, 0.024f, 0.05f, 0.82f);

std::string fixed(double value, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

std::string brief(float value) {
    std::ostringstream text;
    text << std::setprecision(std::abs(value) < 1e4f ? 4 : 6) << value;
    return text.str();
}

/// Stripes of colour, one above the other, with the scale's numbers beneath.
void draw_bar(Overlay& overlay, glm::vec2 corner, glm::vec2 size, const std::vector<Palette>& stripes, Scale scale) {
    constexpr int pieces = 32;
    const glm::vec2 piece = size / glm::vec2(pieces, stripes.size());
    for (std::size_t stripe = 0; stripe < stripes.size(); ++stripe) {
        for (int i = 0; i < pieces; ++i) {
            const auto colour = [&](int edge) {
                return glm::vec4(stripes[stripe](static_cast<float>(edge) / pieces), 1.0f);
            };
            overlay.rectangle(corner + piece * glm::vec2(i, stripe), corner + piece * glm::vec2(i + 1, stripe + 1),
                              colour(i), colour(i + 1));
        }
    }
    const auto steps = static_cast<int>(std::lround((scale.most - scale.least) / scale.step));
    const bool crowded = 1.9f * overlay.measure(brief(scale.most), 0.85f).x * static_cast<float>(steps) > size.x;
    for (int i = 0; i <= steps; i += crowded ? 2 : 1) {
        const float share = static_cast<float>(i) / static_cast<float>(steps);
        const float value = scale.step * (std::round(scale.least / scale.step) + static_cast<float>(i));
        overlay.text(corner + size * glm::vec2(share, 1.3f), brief(value), dim,
                     {i == 0       ? 0.0f
                      : i == steps ? 1.0f
                                   : 0.5f,
                      0.0f},
                     0.85f);
    }
}

}  // namespace

void draw_legend(const Frame& frame, Overlay& overlay, const Weather& weather) {
    const float point = frame.pixel_ratio;
    if (static_cast<float>(std::min(frame.size.x, frame.size.y)) < 300.0f * point) return;  // it would hide the map
    const bool has_scalar = weather.overlay_kind == OverlayKind::scalar;
    const std::string speed_title = "Speed (m/s), " + weather.level;
    const std::string scalar_title = has_scalar ? weather.scalar().title + " (" + weather.scalar().units + ")" : "";
    const glm::vec2 bar(std::max(220.0f * point, overlay.measure(scalar_title).x), 10.0f * point);
    const float block = 58.0f * point;

    const glm::vec2 bottom_left(26.0f * point, static_cast<float>(frame.size.y) - 24.0f * point);
    glm::vec2 pen = bottom_left - glm::vec2(0.0f, (has_scalar ? 2.0f : 1.0f) * block + 16.0f * point);
    overlay.rectangle(pen - 12.0f * point, bottom_left + glm::vec2(bar.x + 12.0f * point, 10.0f * point), card, card);
    const auto entry = [&](const std::string& title, const std::vector<Palette>& stripes, Scale scale) {
        overlay.text(pen, title, bright);
        draw_bar(overlay, pen + glm::vec2(0.0f, 22.0f * point), bar, stripes, scale);
        pen.y += block;
    };
    if (has_scalar) entry(scalar_title, {glsl::scalar_colour}, weather.scalar_scale);
    std::vector<Palette> stripes{glsl::trail_colour};
    if (weather.overlay_kind == OverlayKind::speed) stripes.push_back(glsl::speed_colour);
    entry(speed_title, stripes, weather.speed_scale);
    overlay.text(pen, weather.times.at(std::lround(weather.time_step())), dim);
}

std::string wind_text(glm::vec2 east_north) {
    const float speed = glm::length(east_north);
    if (speed == 0.0f) return "calm";
    const long bearing = std::lround(glm::degrees(std::atan2(-east_north.x, -east_north.y)) + 360.0f) % 360;
    const std::array points = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    return fixed(speed, speed < 2.0f ? 2 : 1) + " m/s from " + std::to_string(bearing) + "° (" +
           points.at((bearing + 22) / 45 % 8) + ")";
}

void draw_readout(const Frame& frame, Overlay& overlay, const Weather& weather, glm::dvec2 lon_lat_degrees) {
    const glm::dvec2 place = lon_lat_degrees;
    const std::optional<glm::vec2> wind = weather.wind_at(place);
    std::string words = fixed(std::abs(place.y), 2) + (place.y < 0.0 ? "°S  " : "°N  ") + fixed(std::abs(place.x), 2) +
                        (place.x < 0.0 ? "°W\n" : "°E\n") + (wind ? wind_text(*wind) : "no data");
    if (weather.overlay_kind == OverlayKind::scalar && !std::isnan(weather.scalar_at(place))) {
        words += "\n" + brief(weather.scalar_at(place)) + " " + weather.scalar().units;
    }
    const glm::vec2 margin(8.0f * frame.pixel_ratio);
    const glm::vec2 size = overlay.measure(words) + 2.0f * margin;
    const glm::vec2 corner = glm::min(frame.input.mouse + 2.0f * margin, glm::vec2(frame.size) - size);
    overlay.rectangle(corner, corner + size, card, card);
    overlay.text(corner + margin, words, bright);
}
