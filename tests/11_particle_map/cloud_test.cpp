#include "lessons/11_particle_map/cloud.hpp"

#include <algorithm>
#include <gtest/gtest.h>

#include "common/runner/window.hpp"
#include "lessons/11_particle_map/world.hpp"

namespace {

std::set<std::string> calls;

void note_call(const char* name, GLADapiproc, int, ...) {
    calls.insert(name);
}

TEST(Cloud, DrawingUploadsNothing) {
    RunFlags flags{.quality = RunFlags::Quality::low, .headless = true};
    const Window window(flags);
    const Cloud cloud = cloud_of({Image({200, 100}, glm::u8vec4(255)), HeightGrid({200, 100})});
    Program program("11_particle_map/map.vert", "11_particle_map/point.frag");
    program.use();

    gladSetGLPreCallback(note_call);
    for (const float amplitude : {1.0f, 0.5f, 0.0f}) {
        program.set("amplitude", amplitude);
        cloud.draw(program, Frame{.size = {64, 64}}, camera_above(60.0, 4.0));
    }
    EXPECT_TRUE(calls.contains("glDrawArraysInstanced"));
    for (const std::string& call : calls) {
        EXPECT_TRUE(call.find("Buffer") == std::string::npos && call.find("Tex") == std::string::npos) << call;
    }
}

TEST(Points, AnyShapeOfPictureFitsItsBudget) {
    for (const glm::ivec2 size : {glm::ivec2(1, 1), {50, 20}, {1001, 1}, {1, 60000}, {30000, 3}, {333, 777}}) {
        const int visible = count_visible(within_budget(Image(size, glm::u8vec4(255)), 1000));
        EXPECT_LE(visible, 1000);
        EXPECT_GE(visible, std::min(size.x * size.y, 900));
    }
}

TEST(Points, TransparentPixelsDoNotCountAgainstTheBudget) {
    Image picture({300, 300});
    std::fill_n(picture.pixels.begin(), 900, glm::u8vec4(255));
    EXPECT_EQ(within_budget(picture, 1000).size, picture.size);
}

TEST(World, EqualAreasOfTheMapAreEqualAreasOfTheGlobe) {
    const auto area_at = [](glm::dvec2 place) {
        const glm::dvec2 here = equal_earth_degrees(place);
        return (equal_earth_degrees(place + glm::dvec2(1e-6, 0.0)).x - here.x) *
               (equal_earth_degrees(place + glm::dvec2(0.0, 1e-6)).y - here.y) * std::cos(glm::radians(here.y));
    };
    for (const double y : {-0.45, -0.2, 0.1, 0.3, 0.48}) EXPECT_NEAR(area_at({0.3, y}) / area_at({0, 0}), 1.0, 1e-4);
    EXPECT_NEAR(equal_earth_degrees({1.0, 0.0}).x, 180.0, 1e-9);
}

TEST(World, KnownPlacesHaveTheirHeights) {
    const std::vector<Point> points = raised_points(world_relief(40000));
    EXPECT_LE(points.size(), 40000u);
    EXPECT_GT(points.size(), 36000u);
    const float half_width = std::ranges::max(points, {}, [](const Point& point) { return point.home.x; }).home.x;
    const auto metres_at = [&](glm::dvec2 degrees) {
        const auto miss = [&](const Point& point) {
            return glm::distance(equal_earth_degrees(glm::vec2(point.home.x, -point.home.z) / half_width), degrees);
        };
        return world_height_metres * std::ranges::min(points, {}, miss).home.y;
    };
    EXPECT_NEAR(metres_at({87.0, 33.0}), 5000.0, 500.0);               // Tibet
    EXPECT_NEAR(metres_at({-62.0, -3.0}), 50.0, 100.0);                // the Amazon
    EXPECT_NEAR(metres_at({-40.0, 73.0}), 3000.0, 500.0);              // Greenland's ice
    EXPECT_NEAR(metres_at({-150.0, 35.0}), 0.5 * -5600.0, 0.5 * 600);  // the Pacific, whose depth is halved
}

}  // namespace
