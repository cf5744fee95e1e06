#include <gtest/gtest.h>
#include <numeric>
#include <stb_image_write.h>

#include "formats/pictures/album.hpp"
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

TEST(Pictures, AnyChannelCountAtAnOddWidthBecomesRgba) {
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

TEST(Pictures, WhatIsNoPictureIsRefusedByNameAndCause) {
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

TEST(Pictures, AreKnownByTheirNamesInAnyCase) {
    for (const char* name : {"a.png", "IMG_1.JPG", "b.c.WebP", "a.HEIC", "a.avif"})
        EXPECT_TRUE(formats::looks_like_picture(name)) << name;
    for (const char* name : {"png", "a.png.aux.xml", "a.mov"}) EXPECT_FALSE(formats::looks_like_picture(name)) << name;
}

TEST(Album, GivesItsPicturesInOrderAndSkipsTheRest) {
    const Scratch scratch;
    for (int i = 10; i < 40; ++i) {
        scratch.write(std::to_string(i) + ".png",
                      i < 20 ? "words" : png({3000, i}, 1, std::vector<std::uint8_t>(3000UL * i, i)));
    }
    formats::Album album = formats::Album::at(scratch.folder);
    int expected = 20;
    while (album.loading()) {
        const std::vector<formats::Picture> pictures = album.next();
        ASSERT_FALSE(pictures.empty());
        for (const formats::Picture& picture : pictures) {
            EXPECT_EQ(picture.full_size, glm::ivec2(3000, expected));
            EXPECT_EQ(picture.size.x, 750);
            EXPECT_EQ(picture.at(0, 0).r, expected++);
        }
    }
    EXPECT_EQ(expected, 40);
    EXPECT_EQ(album.skipped.size(), 10);
}

}  // namespace
