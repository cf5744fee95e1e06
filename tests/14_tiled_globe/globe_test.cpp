#include "lessons/14_tiled_globe/globe.hpp"

#include <gtest/gtest.h>
#include <random>
#include <set>

#include "common/runner/window.hpp"
#include "lessons/planet/globe_flight.hpp"

namespace {

constexpr glm::ivec2 frame_size(480, 270);

class Random {
public:
    double between(double least, double most) { return least + (most - least) * static_cast<double>(bits()) / 0x1p32; }
    glm::dvec2 pixel() { return {between(0, frame_size.x), between(0, frame_size.y)}; }
    GlobePose pose() {
        const double altitude = std::pow(10.0, between(1.0, 7.3));
        return {{between(-180, 180), between(-90, 90)},
                altitude,
                between(-180, 180),
                between(0, 0.9) * tilt_to_horizon_degrees(altitude)};
    }

private:
    std::mt19937 bits{14};
};

double sea_level(const Geodetic&) {
    return 0.0;
}

/// By the matrix that draws, whereas the navigator works with rays.
glm::dvec2 pixel_of(const GlobePose& pose, const glm::dvec3& point) {
    const GlobeCamera view{pose, frame_size};
    const glm::dvec4 clip = glm::dmat4(view.clip_from_relative(1.0)) * glm::dvec4(point - view.eye, 1.0);
    return (0.5 + glm::dvec2(0.5, -0.5) * glm::dvec2(clip) / clip.w) * view.size;
}

TEST(World, HasYThroughTheNorthPoleAndLocalAxesEastUpAndSouth) {
    EXPECT_LT(glm::distance(world_from_geodetic({0, 90}), glm::dvec3(0, 6356752.3142, 0)), 1e-3);
    EXPECT_LT(glm::distance(world_from_geodetic({90, 0, 3}), glm::dvec3(6378140, 0, 0)), 1e-3);
    const Geodetic moved = geodetic_from_world(world_from_geodetic({}) + world_from_local({}) * glm::dvec3(10, 20, 30));
    EXPECT_NEAR(moved.lon_degrees, 10 / 111319.5, 1e-8);
    EXPECT_NEAR(moved.height_metres, 20, 1e-3);
    EXPECT_NEAR(moved.lat_degrees, -30 / 110574.3, 1e-8);
}

TEST(TileBox, HoldEveryPointOfTheirTile) {
    Random random;
    for (int round = 0; round < 3000; ++round) {
        Geodetic place = random.pose().place();
        place.height_metres = random.between(0, 9000);
        const TileBox bounds(TileKey::over(place, round % 12), 0.0, 9000.0);
        ASSERT_LT(bounds.distance_from(world_from_geodetic(place)), 0.00101) << round;
    }
}

TEST(Culling, KeepsWhatCanBeSeen) {
    Random random;
    const HeightUnder plateau = [](const Geodetic&) { return 8.0; };
    int seen = 0;
    for (int round = 0; round < 600; ++round) {
        const GlobeCamera view{random.pose(), frame_size};
        const std::optional<glm::dvec3> point = ground_seen_at(view, random.pixel(), plateau);
        if (!point) continue;
        ++seen;
        const TileBox bounds(TileKey::over(geodetic_from_world(*point), round % 20), 7.9, 8.1);
        ASSERT_TRUE(view.in_frustum(bounds) && view.above_horizon(bounds)) << round;
    }
    EXPECT_GT(seen, 400);
}

TEST(Culling, AMountainShowsOverTheHorizonAndAPlainDoesNot) {
    // From 1,000 m the horizon is 113 km off, and a 4,000 m peak adds 226 km. A degree is 111 km.
    const GlobeCamera view{{{0.0, 0.0}, 1000.0, 90.0, 90.0}, frame_size};
    const auto shows = [&](double lon, double height) {
        return view.above_horizon(TileBox(TileKey::over({lon, 0.0}, 14), 0.0, height));
    };
    EXPECT_TRUE(shows(0.98, 0.0));
    EXPECT_FALSE(shows(1.06, 0.0));
    EXPECT_TRUE(shows(3.0, 4000.0));
    EXPECT_FALSE(shows(3.1, 4000.0));
    EXPECT_TRUE(view.in_frustum(TileBox(TileKey::over({0.5, 0.0}, 14), 0.0, 0.0)));
    EXPECT_FALSE(view.in_frustum(TileBox(TileKey::over({-0.5, 0.0}, 14), 0.0, 0.0)));
    EXPECT_FALSE(view.in_frustum(TileBox(TileKey::over({0.5, 0.5}, 14), 0.0, 0.0)));
}

TEST(GlobeNavigator, TheGroundStaysUnderThePointer) {
    Random random;
    int tried = 0;
    for (int round = 0; round < 400; ++round) {
        GlobePose pose = random.pose();
        if (round % 10 == 0) pose.lon_lat.y = 90.0;
        const GlobeCamera view{pose, frame_size};
        const glm::vec2 start = random.pixel(), end = glm::mix(glm::dvec2(start), random.pixel(), 0.2);
        const std::optional<glm::dvec3> point = ground_seen_at(view, start, sea_level);
        const std::optional<glm::dvec3> other = ground_seen_at(view, end, sea_level);
        const auto steep = [&](const glm::dvec3& at) {
            return glm::dot(glm::normalize(view.eye - at), glm::normalize(at)) > 0.15;
        };
        if (!point || !other || !steep(*point) || !steep(*other)) continue;
        ++tried;
        const auto after = [&](const Input& input) {
            return GlobeNavigator().steer(view, input).value_or(GlobePose());
        };

        const GlobePose dragged = after({.mouse = end, .drag = end - start, .down = true, .went_down = true});
        EXPECT_LT(glm::distance(pixel_of(dragged, *point), glm::dvec2(end)), 0.05) << round;
        EXPECT_EQ(dragged.altitude_metres, pose.altitude_metres);
        for (const float notches : {2.0f, -1.0f}) {
            const GlobePose zoomed = after({.mouse = start, .wheel = notches});
            // Backing away shrinks the globe, whose edge may then pass inside the pointer.
            if (notches < 0.0f && !ground_seen_at({zoomed, frame_size}, start, sea_level)) continue;
            EXPECT_LT(glm::distance(pixel_of(zoomed, *point), glm::dvec2(start)), 0.05) << round;
            EXPECT_EQ(zoomed.altitude_metres<pose.altitude_metres, notches> 0.0f) << round;
        }
    }
    EXPECT_GT(tried, 200);
}

TEST(GlobeNavigator, TiltingSwingsAboutTheMiddleOfTheFrame) {
    const GlobeCamera view{{{10.0, 45.0}, 5000.0, 30.0, 20.0}, frame_size};
    const GlobePose swung = GlobeNavigator().steer(view, {.right_drag = {45.0f, -90.0f}}).value_or(GlobePose());
    EXPECT_NEAR(swung.tilt_degrees, 60.0, 0.1);
    EXPECT_NEAR(swung.heading_degrees, 50.0, 0.1);
    const glm::dvec3 middle = ground_seen_at(view, 0.5 * view.size, sea_level).value_or(view.eye);
    EXPECT_LT(glm::distance(pixel_of(swung, middle), 0.5 * view.size), 0.5);
}

TEST(GlobeFlight, JoinsItsEndsWithoutALeap) {
    Random random;
    for (int round = 0; round < 30; ++round) {
        const GlobePose from = random.pose();
        GlobePose to = round == 0 ? from : random.pose();
        if (round == 1) to.lon_lat = {from.lon_lat.x + 180.0, -from.lon_lat.y};
        const GlobeFlight flight(from, to);
        ASSERT_LT(flight.duration_seconds(), 25.0);
        GlobePose last = from;
        for (int frame = 0; frame <= 30 * flight.duration_seconds() + 1; ++frame) {
            const GlobePose pose = flight.pose_at(frame / 30.0);
            const double moved = glm::distance(world_from_geodetic(pose.place()), world_from_geodetic(last.place()));
            ASSERT_LT(moved, 0.5 * (pose.altitude_metres + 200.0)) << round << " " << frame;
            last = pose;
        }
        EXPECT_EQ(last.lon_lat, to.lon_lat);
        EXPECT_EQ(last.altitude_metres, to.altitude_metres);
        EXPECT_EQ(last.axes(), to.axes());
    }
}

TEST(TileMaker, NeighboursAgreeAlongTheirSeam) {
    // These two have no ancestor in common below level 6, and lie where the survey of Blanca Peak fades out.
    const TileMaker maker;
    const auto ground_of = [&](const Geodetic& place) {
        std::shared_ptr<const Ground> ground;
        for (int level = 0; level <= 12; ++level) ground = maker.make(TileKey::over(place, level), ground.get()).ground;
        return ground;
    };
    const auto west = ground_of({-105.46876, 37.96}), east = ground_of({-105.46874, 37.96});
    EXPECT_GT(west->heights.range_metres().x, 2000.0f);
    for (int y = 0; y < Ground::samples; ++y) {
        for (int x = 0; x + TileKey::cells < Ground::samples; ++x) {
            ASSERT_NEAR(west->heights.at(x + TileKey::cells, y), east->heights.at(x, y), 0.01f) << x << " " << y;
        }
    }
}

TEST(Patch, HasNoGapsAndSpendsItsTrianglesOnTheHill) {
    Ground ground{{12, 4000, 2000}};
    const Patch flat = make_patch(ground, 0);
    ground.heights.at(Ground::border + 20, Ground::border + 28) = 500.0f;
    const Patch hill = make_patch(ground, 0);
    EXPECT_GT(hill.indices.size(), flat.indices.size());
    EXPECT_LT(hill.indices.size(), 3U * 200U);

    // An edge that no other triangle runs back along must be on the outline.
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (std::size_t i = 0; i < hill.indices.size(); ++i) {
        edges.emplace(hill.indices[i], hill.indices[i - i % 3 + (i + 1) % 3]);
    }
    float unshared = 0.0f;
    for (const auto& [a, b] : edges) {
        if (!edges.contains({b, a})) unshared += glm::distance(hill.vertices[a].uv, hill.vertices[b].uv);
    }
    EXPECT_FLOAT_EQ(unshared, 2.0f);
}

TEST(TileStream, CoversTheViewOnceAndStaysSmallThroughAFlight) {
    const RunFlags flags{.quality = RunFlags::Quality::low, .headless = true};
    const Window window(flags);
    context.repeatable = true;  // each update waits for the loads that the last one began
    Globe::Stream tree(TileMaker{});
    const TileLimits limits{2.0, 30};
    const GlobeFlight flight(place_named("himalaya"), place_named("summit"));
    Random random;
    // One round of loading for each long stride, so most of these views are drawn with tiles still to come.
    for (int stride = 0; stride <= 40; ++stride) {
        const GlobeCamera view{flight.pose_at(flight.duration_seconds() * stride / 30.0), frame_size};
        tree.update(view, limits);
        ASSERT_LE(tree.size(), 30U);
        ASSERT_LE(tree.chosen.size(), 3U * 30U + 2U);
        for (int probe = 0; probe < 20; ++probe) {
            const auto point =
                ground_seen_at(view, random.pixel(), [&](auto& place) { return tree.ground_metres(place); });
            if (!point) continue;
            const auto covers = [&](const Globe::Stream::Quarter& quarter) {
                return quarter.child() == TileKey::over(geodetic_from_world(*point), quarter.child().level);
            };
            ASSERT_EQ(std::ranges::count_if(tree.chosen, covers), 1) << stride;
        }
    }
    EXPECT_GT(tree.arrivals, 60);
    EXPECT_NEAR(tree.ground_metres({-105.4867, 37.5767}), 4322.0, 60.0);  // the survey's highest sample
}

}  // namespace
