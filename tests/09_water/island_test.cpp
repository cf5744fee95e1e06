#include <gtest/gtest.h>
#include <map>

#include "lessons/09_water/forest.hpp"
#include "lessons/09_water/viewpoint.hpp"
#include "tests/formats_heights/made_up_raster.hpp"

namespace {

/// 1,000 m high and 4 km in radius, on a plain at zero, at longitude and latitude 0.
ElevationFile cone() {
    return made_up_file(std::make_shared<MadeUpRaster>(
                            glm::dvec2(-0.05, 0.05), glm::dvec2(0.1), glm::ivec2(90, 70),
                            [](glm::dvec2 lon_lat) {
                                return std::max(0.0, 1000 - glm::length(lon_lat * glm::dvec2(111319.5, 110574.3)) / 4);
                            }),
                        {glm::dvec2(0), 1e4});
}

float hills(glm::vec2 p) {
    return 60 * std::sin(p.x / 90) * std::cos(p.y / 70) + 9 * std::sin(p.x / 17 + p.y / 23);
}

/// 129 x 129 nodes, 10 m apart, whose heights are a function of x and z.
Island made_up_island(const std::function<float(glm::vec2)>& formula) {
    Island land{.heights = HeightGrid({129, 129}), .cell_metres = 10, .tree_line_metres = 1000};
    for (int y = 0; y < 129; ++y) {
        for (int x = 0; x < 129; ++x) land.heights.at(x, y) = formula(10.0f * glm::vec2(x - 64, y - 64));
    }
    land.percentiles = {land.heights.range_metres().x, land.heights.range_metres().y};
    return land;
}

Scene scene_from(glm::dvec2 look, double distance, float level) {
    return make_scene({.size = {400, 400}}, {.look = look, .distance = distance, .field_of_view_degrees = 60}, level,
                      1);
}

TEST(Island, TheShoreOfAConeIsTheRightCircle) {
    const Island land = make_island(cone());
    for (float angle = 0; angle < 6.28f; angle += 0.4f) {
        const glm::vec3 outwards(std::cos(angle), 0, std::sin(angle));
        const auto shore = land.hit(4500.0f * outwards + glm::vec3(0, 400.01f, 0), -outwards, 400);
        EXPECT_NEAR(glm::dot(shore.value_or(glm::vec3(0)), outwards), 2400, 2);
    }
    EXPECT_FALSE(land.hit({0, 1200, 0}, {1, 0, 0}, 400));
}

TEST(Gullies, LeaveThePlainAndTheBulkOfTheMountainAlone) {
    const Island measured = make_island(cone());
    Island carved = measured;
    carved.heights = with_gullies(measured);
    EXPECT_EQ(carved.height_at({4000, 4000}), 0);
    double sum = 0;
    float worst = 0;
    for (int i = 0; i < 1000; ++i) {
        const glm::vec2 place = 2500.0f * glm::vec2(std::cos(i * 0.00628), std::sin(i * 0.00628));
        const float change = carved.height_at(place) - measured.height_at(place);
        sum += change;
        worst = std::max(worst, std::abs(change));
    }
    EXPECT_NEAR(sum / 1000, 0, 4);
    EXPECT_GT(worst, 10);
    EXPECT_LT(worst, 70);
}

TEST(Viewpoint, StandsOnTheWaterAndFacesTheMountain) {
    const Island land = make_island(cone());
    const float level = choose_level(land);
    EXPECT_GT(level, 10);
    EXPECT_LT(level, 300);
    const Viewpoint view = choose_viewpoint(land, level).value_or(Viewpoint{});
    const glm::vec2 xz(view.eye.x, view.eye.z);
    EXPECT_LT(land.height_at(xz), level);
    EXPECT_NEAR(view.eye.y, level + 15, 14);
    const float heading = glm::radians(view.heading_degrees);
    EXPECT_GT(glm::dot(glm::vec2(std::sin(heading), -std::cos(heading)), -glm::normalize(xz)), 0.9f);
}

TEST(Viewpoint, ATerrainWithASeaBedKeepsItsSea) {
    const auto coast = std::make_shared<MadeUpRaster>(glm::dvec2(0, 0.1), glm::dvec2(0.1), glm::ivec2(20),
                                                      [](glm::dvec2 p) { return 2e4 * p.x - 900; });
    EXPECT_EQ(choose_level(make_island(made_up_file(coast))), 0);
}

TEST(Shadows, AWallCastsOneAsLongAsTrigonometrySays) {
    for (const glm::vec2 towards : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0.6f, -0.8f}}) {
        const Island land = made_up_island([&](glm::vec2 p) { return glm::dot(p, towards) >= 0 ? 100.0f : 0.0f; });
        const HeightGrid tops = shadow_tops(land, glm::normalize(glm::vec3(towards.x, 0.25f, towards.y)));
        for (const float behind : {100.0f, 200.0f, 380.0f}) {
            EXPECT_NEAR(tops.bilinear(land.node_at(-behind * towards)), 100 - behind / 4, 3);
        }
        EXPECT_LT(tops.bilinear(land.node_at(-460.0f * towards)), 0);
        EXPECT_LT(tops.bilinear(land.node_at(100.0f * towards)), 100);
    }
}

TEST(Detail, NoCrackOpensInViewFromAnySide) {
    const Island land = made_up_island([](glm::vec2 p) { return p.x > -200 ? hills(p) / 6 : 0; });
    const Mesher mesher(land.heights);
    for (int round = 0; round < 360; round += 45) {
        const Scene scene = scene_from({round, 10 + round / 5}, 300, -100);
        const std::vector<glm::vec3> ends = edges_of(choose_triangles(land, mesher, scene));
        EXPECT_LT(ends.size() / 6, 128U * 128U / 2);
        std::map<std::array<float, 3>, int> uses;  // by each edge's middle
        for (std::size_t i = 0; i < ends.size(); i += 2) {
            const glm::vec3 middle = (ends[i] + ends[i + 1]) / 2.0f;
            if (Frustum(scene.clip_from_world).sees(middle, 0)) ++uses[{middle.x, middle.y, middle.z}];
        }
        ASSERT_GT(uses.size(), 100U);
        for (const auto& [middle, count] : uses) {
            EXPECT_EQ(count, std::max(std::abs(middle[0]), std::abs(middle[2])) == 640 ? 1 : 2);
        }
    }
}

TEST(Detail, FlatGroundIsTwoTrianglesThatFaceUp) {
    const Island land = made_up_island([](glm::vec2) { return 5.0f; });
    const std::vector<glm::vec3> corners = choose_triangles(land, Mesher(land.heights), scene_from({0, 45}, 900, 0));
    ASSERT_EQ(corners.size(), 6U);
    for (const int i : {0, 3})
        EXPECT_EQ(glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]).y, 1280 * 1280);
}

TEST(Trees, StandOnTheGroundAndStayPutAsTheCameraComesNearer) {
    const Island land = made_up_island(hills);
    const auto from_afar = plant_trees(land, scene_from({0, 40}, 900, -100));
    const auto from_near = plant_trees(land, scene_from({0, 40}, 400, -100));
    int in_the_middle = 0;
    for (const glm::vec4& tree : from_afar) {
        EXPECT_EQ(tree.y, land.height_at({tree.x, tree.z}));
        if (std::hypot(tree.x, tree.z) > 150) continue;
        ++in_the_middle;
        EXPECT_TRUE(
            std::ranges::any_of(from_near, [&](glm::vec4 other) { return other.x == tree.x && other.w >= tree.w; }));
    }
    EXPECT_GT(in_the_middle, 20);
}

}  // namespace
