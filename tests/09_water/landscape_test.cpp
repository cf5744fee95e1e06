#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/intersect.hpp>
#include <gtest/gtest.h>
#include <map>
#include <random>

#include "lessons/09_water/lighting.hpp"
#include "lessons/09_water/trees.hpp"
#include "lessons/09_water/viewpoint.hpp"
#include "tests/09_water/made_up_raster.hpp"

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

LandView view_from(glm::vec3 eye, glm::vec3 target, float level) {
    return {eye, glm::perspective(1.0f, 1.6f, 1.0f, 1e5f) * glm::lookAt(eye, target, {0, 1, 0}), 0.002f, level};
}

TEST(Landscape, TheShoreOfAConeIsTheRightCircle) {
    const Landscape land = make_landscape(cone(), 0);
    for (float angle = 0; angle < 6.28f; angle += 0.4f) {
        const glm::vec3 outwards(std::cos(angle), 0, std::sin(angle));
        const auto shore = land.hit(4500.0f * outwards + glm::vec3(0, 400.01f, 0), -outwards, 400);
        EXPECT_NEAR(glm::dot(shore.value_or(glm::vec3(0)), outwards), 2400, 2);
    }
    EXPECT_FALSE(land.hit({0, 1200, 0}, {1, 0, 0}, 400));
}

TEST(Landscape, GulliesLeaveThePlainAndTheBulkOfTheMountainAlone) {
    const Landscape measured = make_landscape(cone(), 0);
    const Landscape carved = make_landscape(cone(), 1);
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
    const Landscape land = make_landscape(cone(), 0);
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
    EXPECT_EQ(choose_level(make_landscape(made_up_file(coast), 0)), 0);
}

TEST(Sunlight, AWallCastsAShadowAsLongAsTrigonometrySays) {
    for (const glm::vec2 towards : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0.6f, -0.8f}}) {
        const Landscape land =
            made_up_landscape([&](glm::vec2 p) { return glm::dot(p, towards) >= 0 ? 100.0f : 0.0f; });
        const glm::vec3 to_sun = glm::normalize(glm::vec3(towards.x, 0.25f, towards.y));
        const auto light = [&](float level, float behind) {
            const glm::ivec2 node = 64 - glm::ivec2(glm::round(towards * behind / 10.0f));
            return sunlight_map(land, to_sun, level)[node.y * 129 + node.x];
        };
        EXPECT_EQ(light(-1, 340), 0);
        EXPECT_NEAR(light(-1, 400), 0.5, 0.2);
        EXPECT_EQ(light(-1, 460), 1);
        EXPECT_NEAR(light(50, 200), 0.5, 0.35);  // on the water, half-way up the wall
        EXPECT_EQ(light(-1, -100), 1);
    }
}

TEST(LandMesh, CoversTheSquareWithoutCracks) {
    const Landscape land = made_up_landscape([](glm::vec2 p) { return p.x > 0 ? hills(p) / 10 : 0; });
    const LandMesh mesh(land);
    const LandTriangles chosen = mesh.select(land, view_from({300, 1800, 1}, {300, 0, 0}, -100));
    EXPECT_LT(chosen.triangles.size() / 3, 128U * 128U / 4);
    std::map<std::pair<unsigned, unsigned>, int> uses;
    for (std::size_t i = 0; i < chosen.triangles.size(); ++i) {
        ++uses[std::minmax(chosen.triangles[i], chosen.triangles[i % 3 == 2 ? i - 2 : i + 1])];
    }
    ASSERT_GT(uses.size(), 100U);
    for (const auto& [edge, count] : uses) {
        const glm::vec3 middle = glm::abs(chosen.vertices[edge.first] + chosen.vertices[edge.second]) / 2.0f;
        EXPECT_EQ(count, std::max(middle.x, middle.z) == 640 ? 1 : 2);
    }
}

TEST(LandMesh, LeavesOutNothingThatCanBeSeen) {
    const Landscape land = made_up_landscape(hills);
    const LandMesh mesh(land);
    std::mt19937 random(5);
    std::uniform_real_distribution<float> unit(-1, 1);
    int seen = 0;
    for (int trial = 0; trial < 20; ++trial) {
        const glm::vec2 xz{500 * unit(random), 500 * unit(random)};
        const glm::vec3 eye(xz.x, std::max(hills(xz), 0.0f) + 45 + 30 * unit(random), xz.y);
        const LandTriangles chosen = mesh.select(land, view_from(eye, {0, 0, 0}, 0));
        for (int shot = 0; shot < 30; ++shot) {
            const glm::vec3 ray =
                glm::normalize(glm::normalize(-eye) + 0.25f * glm::vec3{unit(random), unit(random), unit(random)});
            const glm::vec3 ground = land.hit(eye, ray, 0).value_or(glm::vec3(0));
            const glm::vec3 deeper = ground + 25.0f * ray;  // a ray that only grazes a crest may fairly miss it
            if (ground.y < 3 || glm::length(ground) > 600 || hills({deeper.x, deeper.z}) < deeper.y + 5) continue;
            ++seen;
            bool drawn = false;
            for (std::size_t i = 0; i < chosen.triangles.size() && !drawn; i += 3) {
                const auto corner = [&](int n) { return chosen.vertices[chosen.triangles[i + n]]; };
                glm::vec2 where;
                float distance = 0;
                drawn = glm::intersectRayTriangle(eye, ray, corner(0), corner(1), corner(2), where, distance) &&
                        distance > 0 && distance < glm::distance(eye, deeper);
            }
            EXPECT_TRUE(drawn) << "trial " << trial << ", shot " << shot;
        }
    }
    EXPECT_GT(seen, 100);
}

TEST(LandMesh, SkipsWhatIsBehindARidgeAndOutlinesTheRidge) {
    const Landscape land = made_up_landscape([](glm::vec2 p) { return std::max(hills(p), 200 - std::abs(p.y - 320)); });
    const LandMesh mesh(land);
    const LandTriangles chosen = mesh.select(land, view_from({5, 90, 630}, {5, 90, 0}, -100));
    EXPECT_TRUE(std::none_of(chosen.vertices.begin(), chosen.vertices.end(), [](glm::vec3 v) { return v.z < 0; }));
    EXPECT_TRUE(std::any_of(chosen.outline.begin(), chosen.outline.end(),
                            [&](unsigned i) { return chosen.vertices[i].y == 200; }));
}

TEST(Trees, StandOnDryLandFurthestFirst) {
    Landscape land = made_up_landscape(hills);
    land.tree_line_metres = 1000;
    const glm::vec3 eye(0, 80, 600);
    const std::vector<glm::vec4> trees = plant_trees(land, view_from(eye, {0, 0, 0}, 20), trees_metres);
    ASSERT_GT(trees.size(), 300U);
    float last = 1e9f;
    for (const glm::vec4& tree : trees) {
        EXPECT_GT(tree.y, 20);
        EXPECT_NEAR(tree.y, land.height_at({tree.x, tree.z}), 1.5);
        EXPECT_LE(std::hypot(tree.x - eye.x, tree.z - eye.z), last + 0.01f);
        last = std::hypot(tree.x - eye.x, tree.z - eye.z);
    }
}

}  // namespace
