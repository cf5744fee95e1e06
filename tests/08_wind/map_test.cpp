// Fields, projections and views.
#include <gtest/gtest.h>
#include <random>

#include "formats/wind/variable.hpp"
#include "lessons/08_wind/forecast.hpp"
#include "lessons/08_wind/navigation.hpp"

using namespace formats;

namespace {

constexpr std::array all_projections = {Projection::orthographic,      Projection::azimuthal_equidistant,
                                        Projection::stereographic,     Projection::equirectangular,
                                        Projection::conic_equidistant, Projection::winkel_tripel,
                                        Projection::atlantis,          Projection::waterman};
const Grid whole_world{{0.0, -90.0}, {1.0, 1.0}, {360, 181}};

bool holds(const Patch& patch, glm::vec3 point) {
    const glm::vec3 own = glm::transpose(patch.earth_from_patch) * point;
    const double east = wrap_degrees(degrees_of(own).x - glm::degrees(patch.low.x), 0.0);
    return east <= glm::degrees(patch.span.x) + 1e-3 &&
           std::abs(own.y - patch.low.y - patch.span.y / 2) <= patch.span.y / 2 + 1e-6;
}

}  // namespace

TEST(Field, IsBilinearAndWrapsOnlyWhenGlobal) {
    const Field global{{{0.0, -45.0}, {90.0, 90.0}, {4, 2}}, {0, 4, 8, 12, 100, 104, 108, 112}};
    EXPECT_FLOAT_EQ(global.at({22.5, 0.0}), 51.0f);
    EXPECT_FLOAT_EQ(global.at({-45.0, -45.0}), 6.0f);
    EXPECT_FLOAT_EQ(global.at({90.0, 90.0}), 104.0f);

    const Field regional{{{170.0, 0.0}, {10.0, 10.0}, {3, 2}}, {0, 1, 2, no_data, 4, 5}};
    EXPECT_FLOAT_EQ(regional.at({-175.0, 5.0}), 3.0f);
    EXPECT_FLOAT_EQ(regional.at({170.0, 0.0}), 0.0f);
    for (const glm::dvec2 place : {glm::dvec2(175, 5), {-169, 5}, {169, 0}, {185, 11}}) {
        EXPECT_TRUE(std::isnan(regional.at(place))) << place.x << "," << place.y;
    }
}

TEST(Field, ReproducesASlopeOnAnyGridFromAnyTurnOfTheEarth) {
    std::mt19937 random(5);
    std::uniform_real_distribution<double> share(0, 1);
    const auto pair = [&] { return glm::dvec2{share(random), share(random)}; };
    for (int i = 0; i < 500; ++i) {
        const glm::dvec2 south_west = pair() * glm::dvec2(540, 90) - glm::dvec2(180, 90);
        Field field{{south_west, 0.01 + 9.0 * pair(), glm::ivec2(2.0 + 9.0 * pair())}, {}};
        for (int row = 0; row < field.grid.size.y; ++row) {
            for (int x = 0; x < field.grid.size.x; ++x) field.values.push_back(static_cast<float>(3 * x - row));
        }
        const glm::dvec2 cell = pair() * glm::dvec2(field.grid.size - 1);
        const glm::dvec2 place = south_west + cell * field.grid.step_degrees;
        EXPECT_NEAR(field.at(place + glm::dvec2(360 * (i % 5 - 2), 0)), 3 * cell.x - cell.y, 1e-3);
        EXPECT_TRUE(std::isnan(field.at(place + glm::dvec2(180, 0))));
    }
}

// From PROJ 9.1: proj +R=1 +lon_0=128 with +proj=ortho, aeqd and stere (+lat_0=26), eqc, eqdc +lat_1=20 +lat_2=60, and
// wintri +lat_1=50.459776252.
TEST(Projection, AgreesWithProj) {
    const std::array<glm::dvec2, 4> places = {{{139.7, 35.7}, {-157.9, 21.3}, {115.9, -32.0}, {15.6, 78.2}}};
    const std::array<std::array<glm::vec2, 4>, 6> expected = {{
        {{{0.164680, 0.175886}, {0.896046, 0.214596}, {-0.177767, -0.839789}, {-0.189066, 0.913961}}},
        {{{0.166317, 0.177634}, {1.139408, 0.272879}, {-0.213747, -1.009762}, {-0.243805, 1.178576}}},
        {{{0.167142, 0.178516}, {1.290526, 0.309071}, {-0.234988, -1.110108}, {-0.278229, 1.344984}}},
        {{{0.204204, 0.623083}, {1.293289, 0.371755}, {-0.211185, -0.558505}, {-1.961750, 1.364847}}},
        {{{0.156216, 0.633142}, {1.068795, 0.832816}, {-0.318222, -0.537311}, {-0.449722, 1.684395}}},
        {{{0.153517, 0.623565}, {1.026532, 0.384816}, {-0.161585, -0.558980}, {-0.873619, 1.400084}}},
    }};
    for (std::size_t kind = 0; kind < expected.size(); ++kind) {
        const MapView view(all_projections.at(kind), {128.0, 26.0}, 1.0f, {1280, 720});
        for (std::size_t i = 0; i < places.size(); ++i) {
            const glm::vec2 pixel = pixel_of(view, direction_from_degrees(places.at(i))).value_or(glm::vec2(0.0f));
            EXPECT_LT(glm::distance((pixel - view.origin_pixel) / view.pixels_per_radius, expected.at(kind).at(i)),
                      3e-6f)
                << projection_names.at(kind) << " " << i;
        }
    }
    EXPECT_FALSE(pixel_of(MapView(Projection::orthographic, {128.0, 26.0}, 1.0f, {64, 64}),
                          direction_from_degrees({-58.4, -34.6})));
}

// From PROJ 9.1: proj +R=1 +proj=moll, of the places turned a quarter turn about 0°E 0°N, so that north is to the left.
TEST(Projection, AtlantisIsMollweideOnItsSide) {
    const MapView view(Projection::atlantis, {0.0, 0.0}, 1.0f, {1280, 720});
    for (const auto& [lon_lat, expected] : {std::pair(glm::dvec2(139.7, 35.7), glm::vec2(1.929244, 0.674700)),
                                            std::pair(glm::dvec2(-157.9, 1.3), glm::vec2(-2.480765, 0.025201)),
                                            std::pair(glm::dvec2(115.9, -62.0), glm::vec2(1.132059, -1.107800)),
                                            std::pair(glm::dvec2(15.6, 86.2), glm::vec2(0.042287, 1.393012))}) {
        const glm::vec3 turned = direction_from_degrees(lon_lat);
        const glm::vec2 pixel = pixel_of(view, {turned.y, -turned.x, turned.z}).value_or(glm::vec2(0.0f));
        EXPECT_LT(glm::distance((pixel - view.origin_pixel) / view.pixels_per_radius, expected), 2e-5f);
    }
}

// Its solid's corners are (0, ±1, ±3) in any order. Unfolding keeps the lengths of the edges, √2 and 2√2, at one scale.
TEST(Projection, TheButterflyKeepsItsSolidsEdges) {
    const MapView view(Projection::waterman, {0.0, 45.0}, 1.0f, {1280, 720});
    const std::array<glm::vec3, 8> round_a_face{
        {{3, 0, 0}, {3, 1, 0}, {1, 3, 0}, {0, 3, 1}, {0, 1, 3}, {1, 0, 3}, {3, 0, 1}, {3, 1, 0}}};
    for (int octant = 0; octant < 8; ++octant) {
        const glm::vec3 signs = 1.0f - 2.0f * glm::vec3(octant & 1, octant >> 1 & 1, octant >> 2);
        const auto on_map = [&](glm::vec3 corner) {
            return pixel_of(view, glm::normalize(signs * (corner + 1e-4f))).value_or(glm::vec2(0.0f)) /
                   view.pixels_per_radius;
        };
        for (std::size_t i = 1; i < round_a_face.size(); ++i) {
            EXPECT_NEAR(glm::distance(on_map(round_a_face.at(i - 1)), on_map(round_a_face.at(i))),
                        glm::distance(round_a_face.at(i - 1), round_a_face.at(i)) / std::sqrt(8.0f), 1e-3f);
        }
    }
}

TEST(Forecast, PowerIsHalfTheDensityTimesTheCubeOfTheSpeed) {
    const WeatherFile file = shipped_file();
    const glm::dvec2 node(130.0, 26.0);
    const float speed = glm::length(file.wind("", 0).at(node).value_or(glm::vec2(0.0f)));
    EXPECT_GT(speed, 10.0f);
    EXPECT_NEAR(file.scalar("power", "", 0).field.at(node) / (speed * speed * speed), 0.6125f, 1e-4f);
    // The U.S. Standard Atmosphere of 1976, at 5 and 16 km.
    EXPECT_NEAR(Level::pressure(540.48).density, 0.7364, 1e-3);
    EXPECT_NEAR(Level::pressure(103.53).density, 0.1665, 1e-3);
}

TEST(MapView, EveryPixelOnTheMapProjectsBackToItselfAndLiesInThePatch) {
    std::mt19937 random(8);
    std::uniform_real_distribution<float> share;
    for (const Projection projection : all_projections) {
        int on_map = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const glm::dvec2 look(360.0f * share(random) - 180.0f, 180.0f * share(random) - 90.0f);
            const MapView view(projection, look, std::pow(60.0f, share(random)) * 0.7f, {1280, 720});
            const Patch patch = visible_patch(view, whole_world);
            for (int i = 0; i < 40; ++i) {
                const glm::vec2 pixel(1280.0f * share(random), 720.0f * share(random));
                const std::optional<glm::dvec2> place = degrees_at(view, pixel);
                if (!place || std::abs(place->y) > 89.5) continue;
                ++on_map;
                const glm::vec3 point = direction_from_degrees(*place);
                SCOPED_TRACE(testing::Message() << projection_names.at(static_cast<int>(projection)) << " looking at "
                                                << look.x << "," << look.y << " zoom " << view.zoom);
                ASSERT_LT(glm::distance(pixel_of(view, point).value_or(glm::vec2(-9.0f)), pixel), 0.25f);
                ASSERT_TRUE(holds(patch, point)) << place->x << "," << place->y;
            }
        }
        EXPECT_GT(on_map, 3000);
    }
}

TEST(MapView, ThePatchShrinksWithTheViewAndToTheData) {
    for (const Projection projection : all_projections) {
        const MapView close(projection, {179.0, 40.0}, 30.0f, {1280, 720});
        const float screen_area = 1280.0f * 720.0f / (close.pixels_per_radius * close.pixels_per_radius);
        EXPECT_LT(visible_patch(close, whole_world).area(), 2.0f * screen_area);

        const Patch patch =
            visible_patch(MapView(projection, {179.0, 40.0}, 1.0f, {1280, 720}), {{175, 30}, {1, 1}, {11, 11}});
        EXPECT_NEAR(patch.area(), glm::radians(10.0) * (std::sin(glm::radians(40.0)) - 0.5), 1e-5);
        EXPECT_TRUE(holds(patch, direction_from_degrees({-177.0, 35.0})));
    }
}

TEST(MapView, DraggingAndZoomingKeepThePlaceUnderTheCursor) {
    for (const Projection projection : all_projections) {
        const MapView view(projection, {175.0, 30.0}, 4.0f, {1280, 720});
        const glm::vec2 from(700.0f, 400.0f), to(610.0f, 350.0f);
        const glm::vec3 held = direction_from_degrees(degrees_at(view, from).value_or(glm::dvec2(0.0)));
        EXPECT_LT(glm::distance(pixel_of(dragged(view, from, to), held).value_or(from), to), 0.5f);
        EXPECT_LT(glm::distance(pixel_of(zoomed(view, 1.5f, from), held).value_or(to), from), 0.5f);
    }
}

TEST(Legend, NamesAWindByWhereItComesFrom) {
    EXPECT_EQ(wind_text({12.0f, 0.0f}), "12.0 m/s from 270° (W)");
    EXPECT_EQ(wind_text({-3.0f, -3.0f}), "4.2 m/s from 45° (NE)");
    EXPECT_EQ(wind_text({0.0f, -0.5f}), "0.50 m/s from 0° (N)");
}
