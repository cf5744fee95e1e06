#include "formats/panoramas/panorama.hpp"

#include "tests/support/scratch.hpp"

using namespace formats;
using namespace std::string_literals;

namespace {

Panorama read(const std::string& settings, const std::string& size, const std::string& pixels, int widest = 4096) {
    const Scratch scratch;
    return read_panorama(scratch.write("a.hdr", "#?RADIANCE\n" + settings + "\n" + size + "\n" + pixels), widest);
}

/// Pixels whose red is each of these numbers.
std::string reds(const std::vector<int>& levels) {
    std::string pixels;
    for (const int level : levels) pixels += {static_cast<char>(level), 0, 0, static_cast<char>(136)};
    return pixels;
}

}  // namespace

TEST(Panorama, ShippedOnesHaveTheLightThatBlenderFinds) {
    const Panorama courtyard = read_panorama(find_data("assets/panoramas/courtyard.hdr"), 2);
    EXPECT_NEAR((courtyard.at(0, 0).r + courtyard.at(1, 0).r) / 2, 0.635, 0.005);
    for (const auto& file : std::filesystem::directory_iterator(find_data("assets/panoramas")))
        EXPECT_EQ(read_panorama(file).size, glm::ivec2(1024, 512));
}

TEST(Panorama, AllEightOrientationsGiveOnePicture) {
    const std::vector<std::pair<std::string, std::vector<int>>> files{
        {"-Y 2 +X 4", {1, 2, 3, 4, 5, 6, 7, 8}}, {"-Y 2 -X 4", {4, 3, 2, 1, 8, 7, 6, 5}},
        {"+Y 2 +X 4", {5, 6, 7, 8, 1, 2, 3, 4}}, {"+Y 2 -X 4", {8, 7, 6, 5, 4, 3, 2, 1}},
        {"+X 4 -Y 2", {1, 5, 2, 6, 3, 7, 4, 8}}, {"+X 4 +Y 2", {5, 1, 6, 2, 7, 3, 8, 4}},
        {"-X 4 -Y 2", {4, 8, 3, 7, 2, 6, 1, 5}}, {"-X 4 +Y 2", {8, 4, 7, 3, 6, 2, 5, 1}}};
    for (const auto& [size, levels] : files) {
        const Panorama panorama = read("", size, reds(levels));
        for (int i = 0; i < 8; ++i) EXPECT_EQ(panorama.at(i % 4, i / 4), glm::vec3(i + 1, 0, 0)) << size;
    }
}

TEST(Panorama, BothKindsOfRunAreUnpacked) {
    const std::string coded = "\2\2\0\10\x85\x80\3\x40\x20\x10\x88\x40\x88\0\x88\x81"s;
    const Panorama panorama = read("", "-Y 4 +X 8", coded + coded + coded + reds({9}) + "\1\1\1\7");
    EXPECT_EQ(panorama.at(4, 0), glm::vec3(1.0f, 0.5f, 0.0f));
    EXPECT_EQ(panorama.at(7, 2), glm::vec3(0.125f, 0.5f, 0.0f));
    EXPECT_EQ(panorama.at(7, 3), glm::vec3(9.0f, 0.0f, 0.0f));
}

TEST(Panorama, ExposureIsUndone) {
    EXPECT_EQ(read("EXPOSURE=2\r\nEXPOSURE= 4.0\nCOLORCORR=2 1 1\n", "-Y 1 +X 2", reds({32, 32})).at(0, 0).r, 2.0f);
    EXPECT_EQ(read("EXPOSURE=0\n", "-Y 1 +X 2", reds({32, 32})).at(0, 0).r, 32.0f);
}

TEST(Panorama, TheLargestNumbersStayFinite) {
    EXPECT_EQ(read("EXPOSURE=1e-20\n", "-Y 1 +X 2", std::string(8, '\xFF')).at(1, 0), glm::vec3(1e9f));
}

TEST(Panorama, ScalingDownKeepsTheSunsLightWhereverItIs) {
    for (int sun = 0; sun < 50; ++sun) {
        std::vector<int> levels(50, 0);
        levels[sun] = 200;
        const Panorama small = read("", "-Y 5 +X 10", reds(levels), 6);
        ASSERT_EQ(small.size, glm::ivec2(6, 3));
        float sum = 0.0f;
        for (const glm::vec3& light : small.pixels) sum += light.r;
        EXPECT_NEAR(sum / 18, 200.0 / 50, 1e-5);
    }
}

TEST(Panorama, RefusalsGiveTheCause) {
    EXPECT_ERROR(read("", "-Y 2 +X 4", reds({1, 2, 3, 4, 5, 6, 7})), "cut short");
    EXPECT_ERROR(read("", "-Y 4 +X 8", "\2\2\0\10\x89\1"s), "damaged");
    EXPECT_ERROR(read("", "-Y 4 +X 4", ""), "4x4, but an equirectangular panorama is twice as wide");
    EXPECT_ERROR(read("", "-Y 20000 +X 40000", ""), "limit of 32,768");
    EXPECT_ERROR(read("", "-Y 2 +Y 4", ""), "size is missing");
    EXPECT_ERROR(read("FORMAT=32-bit_rle_xyze\n", "-Y 1 +X 2", ""), "not RGB");
    const Scratch scratch;
    EXPECT_ERROR(read_panorama(scratch.write("a.exr", "\x76\x2F\x31\x01")), "OpenEXR; download the .hdr");
    EXPECT_ERROR(read_panorama(find_data("assets/photos/coffee.jpg")), "not a Radiance");
}
