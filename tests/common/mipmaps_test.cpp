#include "common/mipmaps.hpp"

#include <gtest/gtest.h>
#include <numeric>
#include <random>

using Bytes = std::vector<std::uint8_t>;

TEST(Mipmaps, AverageColoursAsLightAndAlphaAsANumber) {
    const Bytes black_and_white = {0, 0, 0, 0, 255, 255, 255, 254};
    EXPECT_EQ(next_mipmap({2, 1}, black_and_white.data(), 4, true).texels, (Bytes{188, 188, 188, 127}));
}

TEST(Mipmaps, KeepEveryFlatShadeHoweverDark) {
    for (int shade = 0; shade < 256; ++shade) {
        const Bytes flat(35, static_cast<std::uint8_t>(shade));
        for (const bool srgb : {false, true}) {
            EXPECT_EQ(next_mipmap({7, 5}, flat.data(), 1, srgb).texels, Bytes(6, flat[0]));
        }
    }
}

TEST(Mipmaps, DoNotShiftAPictureOfOddSize) {
    const Bytes ramp = {0, 40, 80, 120, 160};  // the new texels are centred 0.75 and 3.25 along it
    const Mipmap column = next_mipmap({1, 5}, ramp.data(), 1, false);
    EXPECT_EQ(column.size, glm::ivec2(1, 2));
    EXPECT_EQ(column.texels, (Bytes{30, 130}));
}

TEST(Mipmaps, KeepTheMeanOfNoiseDownEveryLevel) {
    std::mt19937 random(1);
    Mipmap mipmap{{512, 512}, Bytes(512 * 512)};
    for (std::uint8_t& texel : mipmap.texels) texel = static_cast<std::uint8_t>(random());
    const auto mean = [&] {
        return std::reduce(mipmap.texels.begin(), mipmap.texels.end(), 0.0) / mipmap.texels.size();
    };
    const double first = mean();
    while (mipmap.size.x > 16) mipmap = next_mipmap(mipmap.size, mipmap.texels.data(), 1, false);
    EXPECT_NEAR(mean(), first, 0.1);
}
