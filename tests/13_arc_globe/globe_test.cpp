// Great circles, the timetable, the dots and the spin.
#include <gtest/gtest.h>
#include <random>
#include <set>
#include <utility>

#include "lessons/13_arc_globe/dots.hpp"
#include "lessons/13_arc_globe/spin.hpp"
#include "lessons/13_arc_globe/stage.hpp"
#include "lessons/13_arc_globe/turns.hpp"

namespace {

TEST(GreatCircle, HasTheLengthThatTheHaversineFormulaGivesAndEndsAtItsEnd) {
    std::mt19937 random(13);
    std::uniform_real_distribution<double> lon(-180.0, 180.0), lat(-90.0, 90.0);
    for (int trial = 0; trial < 3000; ++trial) {
        const glm::dvec2 from(lon(random), trial % 50 == 0 ? 90.0 : lat(random)), elsewhere(lon(random), lat(random));
        const glm::dvec2 nudge = elsewhere * std::pow(0.1, 4 + trial % 13);
        const glm::dvec2 to =
            std::array{elsewhere, from + nudge, glm::dvec2(from.x + 180.0, -from.y) + nudge}[trial % 3];
        const GreatCircle circle = great_circle(from, to);

        const glm::dvec2 a = glm::radians(from), b = glm::radians(to), sines = glm::sin(0.5 * (b - a));
        const double haversine = sines.y * sines.y + std::cos(a.y) * std::cos(b.y) * sines.x * sines.x;
        ASSERT_NEAR(circle.radians, 2.0 * std::asin(std::sqrt(std::clamp(haversine, 0.0, 1.0))), 1e-7);
        ASSERT_NEAR(glm::dot(circle.start, circle.heading), 0.0, 1e-6);
        const glm::dvec3 end = std::cos(circle.radians) * circle.start + std::sin(circle.radians) * circle.heading;
        ASSERT_LT(glm::distance(end, direction_from_degrees(to)), 1e-7);
    }
}

TEST(GreatCircle, ALongerRouteRisesHigher) {
    float lower = -1.0f;
    for (int degrees = 0; degrees <= 180; ++degrees) {
        const float height = make_arc({0, 0}, {degrees, 0}, {}).height;
        EXPECT_GT(height, std::exchange(lower, height));
    }
}

TEST(Timetable, EveryRouteHasATurnAndKeepsItsPlaceInTime) {
    for (const std::size_t routes : {1, 2, 7, 40, 1000, 5366}) {
        const std::size_t at_once = std::min<std::size_t>(routes, 40);
        std::set<std::size_t> seen;
        for (std::size_t round = 0; round * at_once < routes; ++round) {
            const double seconds = 0.01 + Turn::seconds * static_cast<double>(round);
            const std::vector<Turn> now = turns_at(seconds, routes, 40), soon = turns_at(seconds + 0.7, routes, 40);
            ASSERT_EQ(now.size(), at_once);
            for (const Turn& turn : now) {
                seen.insert(turn.route);
                if (turn.age > 0.89f) continue;
                const auto same = std::ranges::find(soon, turn.route, &Turn::route);
                ASSERT_NE(same, soon.end());
                ASSERT_NEAR(same->age, turn.age + 0.1f, 1e-4);
            }
        }
        EXPECT_EQ(seen.size(), routes);
        EXPECT_EQ(*seen.rbegin(), routes - 1);
    }
}

TEST(Dots, AreEvenlySpacedFromPoleToPole) {
    constexpr int count = 2000;
    const std::vector<glm::vec3> dots = land_dots(Image({1, 1}), count);
    ASSERT_EQ(dots.size(), count);
    const float spacing = std::sqrt(4.0f * 3.14159f / count);
    for (const glm::vec3& dot : dots) {
        float nearest = 2.0f;
        for (const glm::vec3& other : dots)
            nearest = &dot == &other ? nearest : std::min(nearest, glm::distance(dot, other));
        ASSERT_NEAR(nearest / spacing, 1.0f, 0.15f);
    }
}

TEST(Dots, CoverTheLandsShareOfTheEarth) {
    const std::vector<glm::vec3> dots = land_dots(read_ocean(), 20'000);
    EXPECT_NEAR(static_cast<double>(dots.size()) / 20'000, 0.29, 0.015);
    const auto has_dot_near = [&](glm::dvec2 lon_lat) {
        const glm::vec3 place = direction_from_degrees(lon_lat);
        return std::ranges::any_of(dots, [&](glm::vec3 dot) { return glm::distance(dot, place) < 0.03f; });
    };
    EXPECT_TRUE(has_dot_near({134, -25}));  // Australia, and not its mirror images
    EXPECT_FALSE(has_dot_near({-134, -25}) || has_dot_near({134, 25}));
}

/// The longitude two seconds after a drag of half a second, with a rest of so long before letting go.
double after_a_fling(int frames_per_second, double rest_seconds) {
    OrbitCamera camera = globe_camera({0, 0});
    Spin spin;
    Frame frame{.size = {1000, 1000}, .real_step = 1.0f / static_cast<float>(frames_per_second)};
    for (int i = 0; i < (2.5 + rest_seconds) * frames_per_second; ++i) {
        frame.input.drag.x = i < 0.5 * frames_per_second ? 400.0f * frame.real_step : 0.0f;
        frame.input.down = i < (0.5 + rest_seconds) * frames_per_second;
        spin.update(camera, frame, 0.0);
    }
    return camera.look.x;
}

TEST(Spin, CoastsTheSameWayAtAnyFrameRateUnlessHeldStill) {
    const double held = after_a_fling(60, 1.0), flung = after_a_fling(60, 0.0);
    EXPECT_LT(held, -10.0);
    EXPECT_NEAR(flung / held, 1.0 + 0.7 / 0.5 * (1.0 - std::exp(-2.0 / 0.7)), 0.01);
    EXPECT_NEAR(after_a_fling(20, 0.0), flung, 0.05);
    EXPECT_NEAR(after_a_fling(240, 0.0), flung, 0.05);
}

}  // namespace
