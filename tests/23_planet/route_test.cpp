// The flight's curve, against straight lines, its own knots and the Moon.
#include "lessons/23_planet/route.hpp"

#include <gtest/gtest.h>

TEST(Spline, KeepsToAStraightLine) {
    const std::vector<Knot> knots{{0.0, 1.0}, {1.0, 3.0}, {4.0, 9.0}, {5.0, 11.0}};
    for (const double seconds : {0.3, 1.0, 2.2, 3.9})
        EXPECT_NEAR(knot_at(knots, seconds)[1], 1.0 + 2.0 * seconds, 1e-12);
}

TEST(Spline, DoesNotOvershootAfterADive) {
    const std::vector<Knot> knots{{0.0, 1002.0}, {1.0, 2.0}, {2.0, 1.0}, {3.0, 1.0}};
    for (int tick = 0; tick <= 300; ++tick) EXPECT_GE(knot_at(knots, 0.01 * tick)[1], 1.0 - 1e-12);
}

TEST(Route, HasNoKinkAtAnyKnot) {
    constexpr double tick = 1e-5;
    const std::vector<Knot> route = route_on(Date::parse("2024-04-13"));
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Knot before = knot_at(route, route[i][0] - tick), after = knot_at(route, route[i][0] + tick);
        for (int n = 1; n < 6; ++n)
            EXPECT_NEAR((route[i][n] - before[n]) / tick, (after[n] - route[i][n]) / tick, 0.01);
    }
}

TEST(Route, StartsBeyondTheMoonAndMissesItOnEveryDayOfAYear) {
    constexpr double least_metres = 1737e3 + 330e3;  // its radius, and half the width of the near plane
    for (int day = 0; day < 366; ++day) {
        const Date date = Date::parse("2024-01-01").plus_seconds(86400.0 * day);
        const std::vector<Knot> route = route_on(date);
        const auto eye = [&](double seconds) { return world_from_geodetic(pose_along(route, seconds).place()); };
        ASSERT_GT(glm::length(eye(0.0)), glm::length(moon_from_earth(date_along_route(date, 0.0))) + 1e7);
        for (int tick = 110; tick < 170; ++tick) {
            const double seconds = 0.02 * tick;
            ASSERT_GT(glm::distance(eye(seconds), moon_from_earth(date_along_route(date, seconds))), least_metres)
                << day;
        }
    }
}
