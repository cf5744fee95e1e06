#include "lessons/08_wind/forecast.hpp"

#include <array>
#include <deque>
#include <iomanip>
#include <sstream>

#include "common/text.hpp"
#include "lessons/planet/place_text.hpp"

namespace glsl {
using namespace glm;
#include "shaders/08_wind/scalar_palette.glsl"
}  // namespace glsl

namespace {

Wash::Kind kind_of(const std::string& given) {
    const std::string overlay = lower_case(given);
    return overlay == "none" ? Wash::Kind::none : overlay == "speed" ? Wash::Kind::speed : Wash::Kind::scalar;
}

/// The same part of the world, with no more nodes than this GPU's textures can hold.
formats::Grid fitted(formats::Grid grid) {
    const glm::ivec2 size = glm::min(grid.size, gl_integer(GL_MAX_TEXTURE_SIZE) - 2);
    const glm::ivec2 open_end(grid.wraps() ? 0 : 1, 1);
    grid.step_degrees *= glm::dvec2(grid.size - open_end) / glm::dvec2(size - open_end);
    grid.size = size;
    return grid;
}

formats::Wind fitted(const formats::Wind& wind) {
    const formats::Grid grid = fitted(wind.east.grid);
    return {wind.east.resampled(grid), wind.north.resampled(grid)};
}

/// Brings the channels on to the first one's grid.
FieldTexture texture_of(std::vector<const formats::Field*> channels, Scale scale) {
    const formats::Grid grid = fitted(channels[0]->grid);
    std::deque<formats::Field> resampled;
    for (const formats::Field*& field : channels) {
        if (field->grid != grid) field = &resampled.emplace_back(field->resampled(grid));
    }
    return {channels, scale.least, scale.most};
}

}  // namespace

Forecast::Forecast(formats::WeatherFile source, const std::string& wanted_level, std::string overlay_name,
                   double time_step)
    : file(std::move(source)),
      level(file.level(wanted_level)),
      overlay(std::move(overlay_name)),
      times(file.times(level)),
      wash{kind_of(overlay), {}},
      earlier(moment(static_cast<int>(time_step))),
      scalars(Scale::around(earlier->scalar.field.percentile(0.02), earlier->scalar.field.percentile(0.98))),
      weather(fitted(earlier->wind)) {
    if (wash.kind != Wash::Kind::scalar) later = earlier;  // `weather` has made the only texture that is needed
    seek(time_step);
}

std::shared_ptr<const Forecast::Moment> Forecast::moment(int step) const {
    return std::make_shared<const Moment>(
        Moment{step, file.wind(level, step),
               wash.kind == Wash::Kind::scalar ? file.scalar(overlay, level, step) : formats::Scalar{}});
}

void Forecast::seek(double time_step) {
    const auto at = [&](int step) {
        return earlier->step == step ? earlier : later && later->step == step ? later : moment(step);
    };
    const auto from = at(static_cast<int>(std::floor(time_step)));
    const auto to = time_step == from->step ? from : at(from->step + 1);
    weather.blend = static_cast<float>(time_step - from->step);
    if (from == earlier && to == later) return;
    earlier = from;
    later = to;

    std::vector winds{&from->wind.east, &from->wind.north};
    std::vector values(2, &from->scalar.field);
    if (to != from) {
        winds.insert(winds.end(), {&to->wind.east, &to->wind.north});
        values.resize(4, &to->scalar.field);
    }
    weather.grid = from->wind.east.grid;
    weather.wind = texture_of(winds, weather.speeds);
    if (wash.kind == Wash::Kind::scalar) wash.scalar = texture_of(values, scalars);
}

std::optional<glm::vec2> Forecast::wind_at(glm::dvec2 lon_lat_degrees) const {
    const std::optional<glm::vec2> from = earlier->wind.at(lon_lat_degrees);
    const std::optional<glm::vec2> to = later->wind.at(lon_lat_degrees);
    if (!from || !to) return std::nullopt;
    return glm::mix(*from, *to, weather.blend);
}

std::string Forecast::read_out(glm::dvec2 lon_lat_degrees) const {
    const std::optional<glm::vec2> wind = wind_at(lon_lat_degrees);
    std::string words = place_text(lon_lat_degrees, 2) + "\n" + (wind ? wind_text(*wind) : "no data");
    if (wash.kind != Wash::Kind::scalar) return words;
    const float value =
        glm::mix(earlier->scalar.field.at(lon_lat_degrees), later->scalar.field.at(lon_lat_degrees), weather.blend);
    return std::isnan(value) ? words : words + "\n" + brief(value) + " " + earlier->scalar.units;
}

std::vector<Key> Forecast::keys() const {
    const Key speed = speed_key(level, weather.speeds, wash.kind == Wash::Kind::speed);
    if (wash.kind != Wash::Kind::scalar) return {speed};
    return {{earlier->scalar.title + " (" + earlier->scalar.units + ")", scalars, {glsl::scalar_colour}}, speed};
}

std::string wind_text(glm::vec2 east_north) {
    const float speed = glm::length(east_north);
    if (speed == 0.0f) return "calm";
    const long bearing = std::lround(glm::degrees(std::atan2(-east_north.x, -east_north.y)) + 360.0f) % 360;
    const std::array points = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    std::ostringstream text;
    text << std::fixed << std::setprecision(speed < 2.0f ? 2 : 1) << speed << " m/s from " << bearing << "° ("
         << points.at((bearing + 22) / 45 % 8) << ")";
    return text.str();
}
