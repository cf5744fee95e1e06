#include "common/image.hpp"

#include <gtest/gtest.h>
#include <numeric>
#include <random>
#include <stb_image_write.h>

#include "common/error.hpp"
#include "tests/support/scratch.hpp"

namespace {

using namespace std::string_literals;

void append(void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
}

std::string png(glm::ivec2 size, int channels, const std::vector<std::uint8_t>& bytes) {
    std::string file;
    stbi_write_png_to_func(append, &file, size.x, size.y, channels, bytes.data(), 0);
    return file;
}

TEST(Image, AnyChannelCountAtAnOddWidthBecomesRgba) {
    const Scratch scratch;
    const std::vector<glm::u8vec4> last_pixels{{5, 5, 5, 255}, {10, 10, 10, 11}, {15, 16, 17, 255}, {20, 21, 22, 23}};
    for (int channels = 1; channels <= 4; ++channels) {
        std::vector<std::uint8_t> bytes(6 * channels);
        std::iota(bytes.begin(), bytes.end(), 0);
        const Image image = read_image(scratch.write("a.png", png({3, 2}, channels, bytes)));
        EXPECT_EQ(image.size, glm::ivec2(3, 2));
        EXPECT_EQ(image.at(2, 1), last_pixels[channels - 1]);
    }
}

TEST(Image, WhatIsNoPictureIsRefusedByNameAndCause) {
    const Scratch scratch;
    const std::string whole = png({64, 64}, 1, std::vector<std::uint8_t>(4096, 7));
    std::string vast = whole;
    vast.replace(16, 8, "\0\0\x75\x30\0\0\x75\x30"s);
    EXPECT_ERROR(read_image(scratch.folder / "missing.png"), "missing.png");
    EXPECT_ERROR(read_image(scratch.folder), "it is a folder");
    EXPECT_ERROR(read_image(scratch.write("empty.png", "")), "empty.png: the file is empty");
    EXPECT_ERROR(read_image(scratch.write("words.png", "some words")), "words.png as a picture");
    EXPECT_ERROR(read_image(scratch.write("cut.png", whole.substr(0, 60))), "cut.png as a picture");
    EXPECT_ERROR(read_image(scratch.write("vast.png", vast)), "30000x30000, over the limit");
}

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
