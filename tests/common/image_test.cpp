#include "common/image.hpp"

#include <gtest/gtest.h>
#include <random>

#include "tests/support/scratch.hpp"

namespace {

TEST(Image, ShrinkingKeepsProportionsAndAveragesLight) {
    Image stripes({400, 100}, {0, 0, 0, 255});
    for (std::size_t i = 0; i < stripes.pixels.size(); i += 2) stripes.pixels[i] = glm::u8vec4(255);
    const Image shrunk = shrink_to_fit(stripes, 40);
    EXPECT_EQ(shrunk.size, glm::ivec2(40, 10));
    EXPECT_NEAR(shrunk.at(20, 5).r, 188, 2);  // half of the light, in sRGB
    EXPECT_EQ(shrink_to_fit(Image({1000, 1}), 10).size, glm::ivec2(10, 1));
}

TEST(Image, PremultiplyingScalesLight) {
    EXPECT_EQ(premultiplied(Image({1, 1}, {255, 0, 255, 128})).at(0, 0), glm::u8vec4(188, 0, 188, 128));
}

TEST(Image, PngsSurviveTheRoundTrip) {
    const Scratch scratch;
    std::mt19937 random(1);
    Image image({37, 11});
    for (glm::u8vec4& pixel : image.pixels) pixel = {random(), random(), random(), 255};
    write_png(scratch.folder / "a.png", flipped(flipped(image)));
    EXPECT_EQ(read_image(scratch.folder / "a.png").pixels, image.pixels);
}

}  // namespace
