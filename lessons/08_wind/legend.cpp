// Draws the legend with the colours of palette.glsl.
#include "lessons/08_wind/legend.hpp"

#include <glm/gtc/color_space.hpp>
#include <iomanip>
#include <sstream>

namespace {

using namespace glm;
#include "shaders/08_wind/palette.glsl"

void draw_stripe(Overlay& overlay, vec2 corner, vec2 size, Palette palette) {
    constexpr float width = 1.0f / 32.0f;  // of a piece, as a share of the stripe
    const auto colour = [&](float share) { return vec4(convertLinearToSRGB(palette(share)), 1.0f); };
    for (int piece = 0; piece < 32; ++piece) {
        const float left = width * static_cast<float>(piece), right = left + width;
        overlay.rectangle(corner + size * vec2(left, 0.0f), corner + size * vec2(right, 1.0f), colour(left),
                          colour(right));
    }
}

void draw_numbers(Overlay& overlay, vec2 corner, float width, Scale scale) {
    constexpr float text_size = 0.85f;
    const float steps = std::round((scale.most - scale.least) / scale.step);
    const bool crowded = 1.9f * overlay.measure(brief(scale.most), text_size).x * steps > width;
    for (int i = 0; i <= static_cast<int>(steps); i += crowded ? 2 : 1) {
        const float share = static_cast<float>(i) / steps;
        const float value = scale.step * (std::round(scale.least / scale.step) + static_cast<float>(i));
        const float anchor = share == 0.0f || share == 1.0f ? share : 0.5f;
        overlay.text(corner + vec2(share * width, 0.0f), brief(value), dim_text, {anchor, 0.0f}, text_size);
    }
}

}  // namespace

Key speed_key(const std::string& level, Scale speeds, bool on_the_map) {
    Key key{"Speed (m/s), " + level, speeds, {trail_colour}};
    if (on_the_map) key.stripes.push_back(speed_colour);
    return key;
}

std::string brief(float value) {
    std::ostringstream text;
    text << std::setprecision(std::abs(value) < 1e4f ? 4 : 6) << value;
    return text.str();
}

void draw_legend(const Frame& frame, Overlay& overlay, const std::vector<Key>& keys, const std::string& caption) {
    const float point = frame.pixel_ratio;
    const float wanted = std::max(220.0f * point, overlay.measure(keys.front().title).x);
    const float width = std::min(wanted, static_cast<float>(frame.size.x) - 52.0f * point);
    const float key_height = 58.0f * point;

    const vec2 foot(26.0f * point, static_cast<float>(frame.size.y) - 40.0f * point);
    vec2 pen = foot - vec2(0.0f, key_height * static_cast<float>(keys.size()));
    overlay.rectangle(pen - 12.0f * point, foot + vec2(width + 12.0f * point, 26.0f * point), card_colour, card_colour);
    for (const Key& key : keys) {
        overlay.text(pen, key.title, bright_text);
        const vec2 stripe(width, 10.0f * point / static_cast<float>(key.stripes.size()));
        vec2 corner = pen + vec2(0.0f, 22.0f * point);
        for (const Palette palette : key.stripes) {
            draw_stripe(overlay, corner, stripe, palette);
            corner.y += stripe.y;
        }
        draw_numbers(overlay, corner + vec2(0.0f, 3.0f * point), width, key.scale);
        pen.y += key_height;
    }
    overlay.text(foot, caption, dim_text);
}
