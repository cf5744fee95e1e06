#include "lessons/planet/sun.hpp"

#include <cmath>
#include <glm/trigonometric.hpp>
#include <gtest/gtest.h>
#include <vector>

TEST(Sun, StandsWhereFullTheoriesPutIt) {
    struct Known {
        const char* utc;
        double longitude, latitude;
    };
    const std::vector<Known> known{
        // From ERFA, the free edition of the IAU's SOFA routines.
        {"1950-01-01T00:00:00Z", -179.1901, -23.0707},
        {"1963-07-28T06:00:12Z", 91.5590, 19.1494},
        {"1975-05-02T22:25:36Z", -157.1596, 15.4035},
        {"1988-03-07T03:35:19Z", 128.9369, -5.2182},
        {"2000-04-16T06:06:39Z", 88.2808, 10.2441},
        {"2013-01-03T20:43:29Z", -129.6809, -22.7366},
        {"2024-03-20T03:06:00Z", 135.3547, -0.0000},
        {"2025-02-11T12:00:00Z", 3.5469, -13.8465},
        {"2029-04-11T11:18:05Z", 10.7195, 8.5146},
        {"2040-03-13T13:38:04Z", -22.2031, -2.5463},
        // From PyEphem.
        {"1800-01-01T00:00:00Z", -179.0521, -23.0570},
        {"1815-06-18T11:30:00Z", 7.6190, 23.4109},
        {"1859-09-01T11:18:00Z", 10.4986, 8.4053},
        {"1883-08-27T03:02:00Z", 134.8869, 10.2375},
        {"1919-05-29T13:08:00Z", -17.7298, 21.5043},
        {"2050-12-31T23:59:59Z", -179.1882, -23.0156},
    };
    for (const auto& [utc, longitude, latitude] : known) {
        const glm::dvec2 point = subsolar_point(Date::parse(utc));
        EXPECT_NEAR(point.x, longitude, 0.01) << utc;
        EXPECT_NEAR(point.y, latitude, 0.01) << utc;
    }
}

TEST(Sun, SiderealAngleMatchesAPublishedExample) {
    // Meeus, "Astronomical Algorithms", example 12.b.
    EXPECT_NEAR(glm::degrees(sidereal_angle(Date::parse("1987-04-10T19:21:00Z"))), 128.7378734, 1e-5);
}

TEST(Sun, StaysBetweenTheTropicsAndMovesWest) {
    for (Date date = Date::earliest(); date != Date::latest(); date = date.plus_seconds(1e7)) {
        const glm::dvec2 point = subsolar_point(date);
        EXPECT_LE(std::abs(point.x), 180.0);
        EXPECT_LT(std::abs(point.y), 23.47);
        EXPECT_NEAR(std::remainder(subsolar_point(date.plus_seconds(3600)).x - point.x, 360.0), -15.0, 0.01);
    }
}
