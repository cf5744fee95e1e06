#include "lessons/planet/geodesy.hpp"

#include <gtest/gtest.h>
#include <random>
#include <vector>

namespace {

struct Reference {
    Geodetic place;
    glm::dvec3 ecef_metres;
};

/// Computed with PROJ.
std::vector<Reference> references() {
    return {
        {{0, 0, 0}, {6378137.0000, 0.0000, 0.0000}},
        {{90, 0, 0}, {0.0000, 6378137.0000, 0.0000}},
        {{-90, 0, 0}, {0.0000, -6378137.0000, 0.0000}},
        {{180, 0, 0}, {-6378137.0000, 0.0000, 0.0000}},
        {{-180, 0, 0}, {-6378137.0000, 0.0000, 0.0000}},
        {{0, 90, 0}, {0.0000, 0.0000, 6356752.3142}},
        {{0, -90, 0}, {0.0000, 0.0000, -6356752.3142}},
        {{123, 90, 1000}, {0.0000, 0.0000, 6357752.3142}},
        {{-45, -90, 2835}, {0.0000, 0.0000, -6359587.3142}},
        {{179.999999, 45, 0}, {-4517590.8788, 0.0788, 4487348.4089}},
        {{-179.999999, 45, 0}, {-4517590.8788, -0.0788, 4487348.4089}},
        {{180, -16.8, 100}, {-6107718.7056, 0.0000, -1831684.5595}},
        {{-180, 66.5, 10}, {-2550469.8320, 0.0000, 5826412.0122}},
        {{10, 89.999999, 0}, {0.1100, 0.0194, 6356752.3142}},
        {{-170, -89.9999, 0}, {-10.9997, -1.9395, -6356752.3142}},
        {{0, 45, 0}, {4517590.8788, 0.0000, 4487348.4089}},
        {{0, 51.4779, 46}, {3980601.1568, 0.0000, 4966867.4402}},
        {{-119.551, 37.738, 1200}, {-2491256.7346, -4394150.6357, 3883221.8861}},
        {{-119.5332, 37.746, 2694}, {-2490205.8504, -4395479.2590, 3884838.7438}},
        {{86.925, 27.9881, 8848.86}, {302769.9343, 5636026.2255, 2979493.4909}},
        {{35.5, 31.5, -430}, {4431121.2175, 3160688.0475, 3313062.3432}},
        {{142.2, 11.35, -10935}, {-4933325.9646, 3826679.8720, 1244835.6146}},
        {{-78.8175, -1.4693, 6263}, {1237752.4922, -6261143.0354, -162609.9262}},
        {{151.2153, -33.8568, 5}, {-4646972.2765, 2553078.9195, -3533269.9131}},
        {{-70.0109, -32.6532, 6961}, {1839511.6518, -5057009.8873, -3425395.5000}},
        {{18.4241, -33.9249, 0}, {5026357.7692, 1674395.1796, -3539537.4473}},
        {{138.7274, 35.3606, 3776}, {-3916073.2593, 3437037.6839, 3672751.0263}},
        {{-80.6, 28.5, 420000}, {976459.8951, -5898316.0804, 3225723.4968}},
        {{55, 55, 20200000}, {8748668.1985, 12494393.0494, 21748254.8178}},
        {{-75, 0, 35786000}, {10912881.6759, -40727428.8715, 0.0000}},
    };
}

TEST(Geodesy, AgreesWithProj) {
    for (const auto& [place, ecef] : references()) {
        EXPECT_LT(glm::distance(ecef_from_geodetic(place), ecef), 1e-4) << place.lon_degrees;
        const Geodetic found = geodetic_from_ecef(ecef);
        EXPECT_NEAR(found.lat_degrees, place.lat_degrees, 1e-8);
        EXPECT_NEAR(found.height_metres, place.height_metres, 1e-4);
        EXPECT_LT(glm::distance(ecef_from_geodetic(found), ecef), 1e-6);
    }
}

TEST(Geodesy, AnyPlaceSurvivesARoundTripAndRisesAlongItsNormal) {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> unit(-1, 1);
    for (int i = 0; i < 1000; ++i) {
        // The sine crowds the places towards the poles, and the power spreads heights from trenches to high orbits.
        const Geodetic place{180 * unit(random), 90 * std::sin(2 * unit(random)),
                             std::pow(10, 4.5 + 3 * unit(random)) - 11000};
        const glm::dvec3 ecef = ecef_from_geodetic(place);
        const Geodetic found = geodetic_from_ecef(ecef);
        EXPECT_NEAR(found.height_metres, place.height_metres, 1e-6);
        EXPECT_LT(glm::distance(ecef_from_geodetic(found), ecef), 1e-6);
        const glm::dvec3 enu = LocalFrame({place.lon_degrees, place.lat_degrees, 0}).enu_from_ecef(ecef);
        EXPECT_LT(glm::distance(enu, glm::dvec3(0, 0, place.height_metres)), 1e-6);
    }
}

TEST(Geodesy, LocalAxesPointEastNorthAndUp) {
    const LocalFrame frame({10, 45, 0});
    const auto enu = [&](const Geodetic& place) { return frame.enu_from_ecef(ecef_from_geodetic(place)); };
    // At 45 degrees, a degree of longitude is 78,847 m and one of latitude 111,132 m.
    EXPECT_LT(glm::distance(enu({10.001, 45, 0}), glm::dvec3(78.847, 0, 0)), 2e-3);
    EXPECT_LT(glm::distance(enu({10, 45.001, 0}), glm::dvec3(0, 111.132, 0)), 2e-3);
    EXPECT_LT(glm::distance(enu({10, 45, 50}), glm::dvec3(0, 0, 50)), 1e-6);
}

TEST(Region, CrossesTheDateLineAndThePole) {
    EXPECT_NEAR(Region({179.99, 0}, 1e4).lon_lat_at({2226.39, 0}).x, -179.99, 1e-6);
    const glm::dvec2 beyond = Region({30, 89.99}, 1e4).lon_lat_at({0, 2233.88});
    EXPECT_NEAR(beyond.x, -150, 1e-6);
    EXPECT_NEAR(beyond.y, 89.99, 1e-6);
}

TEST(Region, MapPositionsSurviveARoundTripAnywhere) {
    std::mt19937 random(9);
    std::uniform_real_distribution<double> unit(-1, 1);
    for (int i = 0; i < 500; ++i) {
        const Region region({180 * unit(random), 90 * unit(random)}, 1e6);
        const glm::dvec2 position{5e5 * unit(random), 5e5 * unit(random)};
        const glm::dvec2 found = region.east_north_of(region.lon_lat_at(position)).value_or(glm::dvec2(1e9));
        EXPECT_LT(glm::distance(found, position), 1e-5);
    }
}

TEST(Region, TheFarSideOfTheEarthIsNotOnTheMap) {
    EXPECT_FALSE(Region({10, 20}, 1e4).east_north_of({-170, -20}));
}

}  // namespace
