#include "common/mipmaps.hpp"

#include <array>
#include <glm/gtc/color_space.hpp>

namespace {

/// Tables between bytes and the amounts that they stand for, from 0 to `steps`.
struct Encoding {
    static constexpr int steps = 255 * 64;
    std::array<float, 256> amount{};
    std::array<std::uint8_t, steps + 1> byte{};

    explicit Encoding(bool srgb) {
        for (int i = 0; i < 256; ++i) {
            const glm::vec3 stored(static_cast<float>(i) / 255);
            amount[i] = srgb ? steps * glm::convertSRGBToLinear(stored).x : static_cast<float>(i * steps) / 255;
        }
        for (int step = 0, nearest = 0; step <= steps; ++step) {
            // A tie goes to the even byte, so that the mean does not creep from one level to the next.
            const float past =
                nearest < 255 ? 2 * static_cast<float>(step) - amount[nearest] - amount[nearest + 1] : -1;
            if (past > 0 || (past == 0 && nearest % 2 == 1)) ++nearest;
            byte[step] = static_cast<std::uint8_t>(nearest);
        }
    }
};

/// The two texels, of `before` in a line, that lie either side of the centre of one of `after`.
struct Between {
    std::size_t first, second;
    float share;  // of the second
};

Between between(int index, int before, int after) {
    const double centre = (index + 0.5) * before / after - 0.5;
    const auto first = static_cast<std::size_t>(centre);
    return {first, before > 1 ? first + 1 : first, static_cast<float>(glm::fract(centre))};
}

}  // namespace

Mipmap next_mipmap(glm::ivec2 size, const std::uint8_t* texels, int channels, bool srgb) {
    static const Encoding plain(false), light(true);
    Mipmap half{glm::max(size / 2, 1), {}};
    half.texels.resize(static_cast<std::size_t>(half.size.x) * half.size.y * channels);
    std::vector<Between> columns(half.size.x);
    for (int x = 0; x < half.size.x; ++x) columns[x] = between(x, size.x, half.size.x);

    std::uint8_t* out = half.texels.data();
    for (int y = 0; y < half.size.y; ++y) {
        const Between rows = between(y, size.y, half.size.y);
        const std::uint8_t* upper = texels + rows.first * size.x * channels;
        const std::uint8_t* lower = texels + rows.second * size.x * channels;
        for (const Between column : columns) {
            for (int channel = 0; channel < channels; ++channel) {
                const Encoding& encoding = srgb && channel < 3 ? light : plain;
                const auto along = [&](const std::uint8_t* row) {
                    return glm::mix(encoding.amount[row[column.first * channels + channel]],
                                    encoding.amount[row[column.second * channels + channel]], column.share);
                };
                *out++ = encoding.byte[static_cast<int>(glm::mix(along(upper), along(lower), rows.share))];
            }
        }
    }
    return half;
}
