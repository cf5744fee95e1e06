#include <cmath>
#include <gtest/gtest.h>
#include <random>

#include "common/image.hpp"
#include "lessons/planet/terrain.hpp"
#include "tests/support/scratch.hpp"

namespace {

HeightGrid ramp(glm::ivec2 size) {
    HeightGrid grid(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) grid.at(x, y) = static_cast<float>(10 * x + y);
    }
    return grid;
}

TEST(HeightGrid, InterpolationReproducesASlope) {
    const HeightGrid grid = ramp({6, 5});
    EXPECT_FLOAT_EQ(grid.bilinear({2.25, 1.5}), 24);
    EXPECT_FLOAT_EQ(grid.bicubic({2.25, 1.5}), 24);
    EXPECT_FLOAT_EQ(grid.bilinear({-3, 99}), 4);
    EXPECT_FLOAT_EQ(grid.bicubic({99, -3}), 50);
}

TEST(HeightGrid, AnyGridIsMetAtItsSamplesAndASlopeBetweenThem) {
    std::mt19937 random(4);
    std::uniform_real_distribution<double> share(0, 1);
    for (int i = 0; i < 300; ++i) {
        HeightGrid grid = ramp({4 + random() % 9, 4 + random() % 9});
        const glm::dvec2 inside = 1.0 + glm::dvec2{share(random), share(random)} * glm::dvec2(grid.size - 3);
        EXPECT_NEAR(grid.bilinear(inside), 10 * inside.x + inside.y, 1e-3);
        EXPECT_NEAR(grid.bicubic(inside), 10 * inside.x + inside.y, 1e-3);

        for (float& metres : grid.metres) metres = static_cast<float>(1000 * share(random));
        const glm::ivec2 sample(inside);
        EXPECT_NEAR(grid.bilinear(sample), grid.at(sample.x, sample.y), 1e-3);
        EXPECT_NEAR(grid.bicubic(sample), grid.at(sample.x, sample.y), 1e-3);
        const float anywhere = grid.bilinear({60 * share(random) - 30, 60 * share(random) - 30});
        EXPECT_NEAR(anywhere, glm::clamp(anywhere, grid.range_metres().x, grid.range_metres().y), 1e-3);
    }
}

TEST(HeightGrid, AVoidSpoilsOnlyTheCellsThatTouchIt) {
    HeightGrid grid = ramp({4, 4});
    grid.at(0, 0) = grid.at(2, 2) = no_height;
    EXPECT_TRUE(std::isnan(grid.bilinear({1.1, 1.1})));
    EXPECT_FLOAT_EQ(grid.bilinear({1, 2}), 12);
    EXPECT_EQ(grid.range_metres(), glm::vec2(1, 33));
}

TEST(HeightGrid, FillingFollowsTheSlopeAndKeepsWhatWasMeasured) {
    const HeightGrid whole = ramp({37, 21});
    HeightGrid grid = whole;
    for (int i = 0; i < 81; ++i) grid.at(11 + i % 9, 5 + i / 9) = no_height;
    const HeightGrid holed = grid;
    fill_voids(grid);
    for (std::size_t i = 0; i < grid.metres.size(); ++i) {
        EXPECT_NEAR(grid.metres[i], whole.metres[i], std::isnan(holed.metres[i]) ? 25 : 0);
    }
}

TEST(HeightGrid, NothingCannotBeFilled) {
    HeightGrid grid({5, 3}, no_height);
    fill_voids(grid);
    EXPECT_TRUE(std::isnan(grid.range_metres().x));
}

TEST(HeightPng, KeepsAllSixteenBits) {
    // Two rows of 16-bit grey: 0, 1 and 40000, 65535.
    const std::vector<unsigned char> png = {137, 80,  78,  71,  13,  10,  26,  10,  0,  0,  0,  13,  73,  72,  68,
                                            82,  0,   0,   0,   2,   0,   0,   0,   2,  16, 0,  0,   0,   0,   7,
                                            77,  142, 187, 0,   0,   0,   18,  73,  68, 65, 84, 120, 156, 99,  96,
                                            96,  96,  96,  100, 152, 227, 240, 255, 63, 0,  6,  61,  2,   220, 206,
                                            174, 51,  189, 0,   0,   0,   0,   73,  69, 78, 68, 174, 66,  96,  130};
    const Scratch scratch;
    const Path path = scratch.folder / "heights_16.png";
    write_file(path, std::string(png.begin(), png.end()));
    EXPECT_EQ(read_height_png(path, {-100, 65435}).metres, (std::vector<float>{-100, -99, 39900, 65435}));
    write_file(path, std::string(png.begin(), png.begin() + 45));
    EXPECT_ERROR(read_height_png(path, {0, 1}), "heights_16.png is not a whole PNG");
}

TEST(HeightPng, TakesGreySavedAsRgbButRefusesColour) {
    Image image({3, 2}, {51, 51, 51, 255});
    const Scratch scratch;
    const Path path = scratch.folder / "heights_8.png";
    write_png(path, image);
    EXPECT_FLOAT_EQ(read_height_png(path, {0, 1000}).at(2, 1), 200);
    image.at(2, 1).b = 52;
    write_png(path, image);
    EXPECT_ERROR(read_height_png(path, {0, 1}), "in colour");
}

}  // namespace
