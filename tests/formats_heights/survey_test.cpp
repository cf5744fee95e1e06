#include <gtest/gtest.h>

#include "common/error.hpp"
#include "tests/formats_heights/made_up_raster.hpp"

namespace {

/// A tilted plane through the Earth: smooth everywhere, the poles and the date line included.
double tilted(glm::dvec2 lon_lat) {
    return glm::dot(ecef_from_geodetic({lon_lat.x, lon_lat.y}), glm::dvec3(3e-4, 5e-4, 0));
}

std::shared_ptr<MadeUpRaster> raster(glm::dvec2 north_west, glm::dvec2 span, glm::ivec2 cells) {
    return std::make_shared<MadeUpRaster>(north_west, span, cells, tilted);
}

TEST(Survey, IsRightAcrossTheDateLineAndAtThePoles) {
    for (const double west : {-180.0, 0.0}) {
        const auto world = raster({west, 90}, {360, 180}, {3600, 1800});
        for (const glm::dvec2 centre :
             {glm::dvec2(180, -17), {-179.9, 66}, {0.1, 51}, {15, 80}, {40, 89.5}, {0, -90}}) {
            const Region region(centre, 2e5);
            const HeightGrid grid = made_up_file(world, {centre}).survey(65, 2e5);
            double worst = 0;
            for (int i = 0; i < 65 * 65; ++i) {
                const glm::dvec2 place = region.lon_lat_at(glm::dvec2(i % 65 - 32, 32 - i / 65) * 2e5 / 64.0);
                const double error = std::abs(grid.metres[i] - tilted(place));
                if (!(error <= worst)) worst = error;
            }
            EXPECT_LT(worst, 4) << centre.x << "," << centre.y;  // half a cell, at the file's edges
        }
    }
}

TEST(Survey, ReadsOnlyTheWindowAndTheResolutionNeeded) {
    const auto world = raster({-180, 90}, {360, 180}, {360000, 180000});
    made_up_file(world, {glm::dvec2(180, 0)}).survey(65, 11132);
    EXPECT_LT(world->samples_read, 120U * 120U);
    const auto huge = std::make_shared<MadeUpRaster>(glm::dvec2(0, 1), glm::dvec2(1), glm::ivec2(200000),
                                                     [](glm::dvec2) { return 1.0; });
    made_up_file(huge).survey(65, 111000);
    EXPECT_LT(huge->samples_read, 3000U * 3000U);
}

TEST(Survey, TheDefaultRegionHoldsTheWholeFile) {
    const auto strait = raster({179.9, 60.05}, {0.4, 0.1}, {40, 20});
    const ElevationFile file = made_up_file(strait);
    EXPECT_NEAR(file.centre_lon_lat().x, -179.9, 1e-9);
    EXPECT_NEAR(file.side_metres(), 0.4 * 55884, 20);      // a degree of longitude at 59.95 north
    EXPECT_NEAR(file.cell_metres(), 0.005 * 111412, 0.1);  // and one of latitude
    EXPECT_THROW(made_up_file(strait, {glm::dvec2(60, 179.9)}), Error);
    EXPECT_THROW(made_up_file(strait, {glm::dvec2(0, 0), 1000}).survey(9, 1000), Error);
}

}  // namespace
