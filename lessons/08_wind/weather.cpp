#include "lessons/08_wind/weather.hpp"

#include <algorithm>
#include <cmath>

namespace {

bool is_word(const std::string& text, const char* word) {
    return std::ranges::equal(text, std::string_view(word), {}, [](unsigned char c) { return std::tolower(c); });
}

}  // namespace

Scale Scale::around(float low, float high) {
    if (high - low < 1e-5f * std::abs(high) || high - low < 1e-30f) high = low + std::max(1.0f, std::abs(low));
    const float rough = (high - low) / 6.0f;
    const float decade = std::pow(10.0f, std::floor(std::log10(rough)));
    const float step = decade * (rough > 5.0f * decade ? 10.0f : rough > 2.0f * decade ? 5.0f : 2.0f);
    return {step * std::floor(low / step), step * std::ceil(high / step), step};
}

Weather::Weather(std::shared_ptr<const formats::WeatherFile> source, const std::string& wanted_level,
                 const std::string& overlay_name, double time_step)
    : file(std::move(source)),
      level(file->level(wanted_level)),
      overlay(overlay_name),
      overlay_kind(is_word(overlay, "none")    ? OverlayKind::none
                   : is_word(overlay, "speed") ? OverlayKind::speed
                                               : OverlayKind::scalar),
      times(file->times(level)) {
    earlier = moment(static_cast<int>(time_step));
    // A few extreme nodes should not leave the rest of the map all one colour.
    const formats::Field speed = earlier->wind.speed();
    speed_scale = Scale::around(0.0f, speed.percentile(0.9995));
    usual_speed = std::max(speed.percentile(0.5) / speed_scale.most, 0.1f);
    scalar_scale = Scale::around(scalar().field.percentile(0.02), scalar().field.percentile(0.98));
    seek(time_step);
}

std::shared_ptr<const Weather::Moment> Weather::moment(int step) const {
    if (earlier && earlier->step == step) return earlier;
    if (later && later->step == step) return later;
    return std::make_shared<const Moment>(
        Moment{step, file->wind(level, step),
               overlay_kind == OverlayKind::scalar ? file->scalar(overlay, level, step) : formats::Scalar{}});
}

void Weather::seek(double time_step) {
    const auto from = moment(static_cast<int>(std::floor(time_step)));
    const auto to = time_step == from->step ? from : moment(from->step + 1);
    blend = static_cast<float>(time_step - from->step);
    if (from == earlier && to == later) return;
    earlier = from;
    later = to;

    std::vector winds{&from->wind.east, &from->wind.north};
    std::vector scalars(2, &from->scalar.field);
    if (to != from) {
        winds.insert(winds.end(), {&to->wind.east, &to->wind.north});
        scalars.resize(4, &to->scalar.field);
    }
    wind_texture = FieldTexture(winds, 0.0f, speed_scale.most);
    if (overlay_kind == OverlayKind::scalar)
        scalar_texture = FieldTexture(scalars, scalar_scale.least, scalar_scale.most);
}

std::optional<glm::vec2> Weather::wind_at(glm::dvec2 lon_lat_degrees) const {
    const std::optional<glm::vec2> from = earlier->wind.at(lon_lat_degrees);
    const std::optional<glm::vec2> to = later->wind.at(lon_lat_degrees);
    if (!from || !to) return std::nullopt;
    return glm::mix(*from, *to, blend);
}

float Weather::scalar_at(glm::dvec2 lon_lat_degrees) const {
    return glm::mix(earlier->scalar.field.at(lon_lat_degrees), later->scalar.field.at(lon_lat_degrees), blend);
}

void Weather::bind_scalar(Program& program) const {
    // A sampler needs some texture even when nothing is made of what it reads.
    (overlay_kind == OverlayKind::scalar ? scalar_texture : wind_texture).bind(program, "scalar", blend);
}
