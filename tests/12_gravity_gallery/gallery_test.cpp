// The mapping, the physics and the hanging, against values worked out on paper.
#include <gtest/gtest.h>
#include <random>

#include "lessons/12_gravity_gallery/accelerometer.hpp"
#include "lessons/12_gravity_gallery/gravity.hpp"
#include "lessons/12_gravity_gallery/sign.hpp"

namespace {

const Room room{-3.0f, 3.0f, -1.4f, 1.8f};
const std::vector<float> aspects{1.5f, 1.0f, 2.0f, 0.75f, 1.5f, 0.56f};

bool is_inside(const Physics& physics, const std::array<glm::vec2, 4>& corners, float slack_metres) {
    const glm::vec2 reach = 0.5f * physics.room.size() + slack_metres;
    return std::ranges::all_of(corners, [&](glm::vec2 corner) {
        return glm::all(glm::lessThan(glm::abs(corner - physics.room.centre()), reach));
    });
}

TEST(Stage, TheShorterSideSpansTheFieldOfViewAtAnySize) {
    const float half_metres = 5.0f * std::tan(glm::radians(20.0f));
    for (const glm::ivec2 size : {glm::ivec2(1280, 720), {333, 777}, {64, 64}, {5120, 1440}}) {
        const Stage stage(Frame{.size = size});
        const glm::vec2 corner = half_metres * glm::vec2(size) / static_cast<float>(std::min(size.x, size.y));
        EXPECT_NEAR(stage.room().right, corner.x, 1e-4);
        EXPECT_NEAR(stage.room().ceiling, corner.y, 1e-4);
        EXPECT_LT(glm::distance(stage.world_from_pixel(size), {corner.x, -corner.y}), 1e-4);
        EXPECT_LT(glm::distance(stage.pixel_from_world(stage.world_from_pixel({17, 41})), {17, 41}), 0.01);
    }
}

TEST(Physics, ABoxFallsSmoothlyBetweenSteps) {
    Physics physics(room);
    const Box& box = physics.add_box({{0.0f, 1.5f}}, glm::vec2(0.1f));
    for (int millisecond = 1; millisecond < 700; ++millisecond) {
        const double t = millisecond / 1000.0;
        physics.advance_to(t);
        // Box2D updates the speed before the position, which puts it half a step ahead of g t² / 2.
        ASSERT_NEAR(box.shown.centre.y, 1.5 - 0.5 * 9.81 * t * (t + Physics::step_seconds), 2e-4) << t;
    }
}

TEST(Physics, TheFrameRateChangesNothing) {
    const auto after_four_seconds = [](int frames_per_second) {
        Exhibition exhibition(room, aspects, 0.15f);
        hang_sign(exhibition.physics, 6.0f);
        for (int frame = 0; frame <= 4 * frames_per_second; ++frame) {
            exhibition.advance_to(static_cast<double>(frame) / frames_per_second, 0.0);
        }
        return exhibition.physics.outlines();
    };
    EXPECT_EQ(after_four_seconds(7), after_four_seconds(60));
    EXPECT_EQ(after_four_seconds(144), after_four_seconds(60));
}

TEST(Physics, ABoxRestsOnTheFloorAndWakesWhenGravityTurns) {
    Physics physics(room);
    const Box& box = physics.add_box({}, {0.4f, 0.3f});
    physics.advance_to(5.0);
    EXPECT_NEAR(box.shown.centre.y, room.floor + 0.3f, b2_linearSlop + 1e-4);
    ASSERT_FALSE(box.body->IsAwake());
    set_gravity(physics, {9.81f, 0.0f});
    physics.advance_to(10.0);
    EXPECT_NEAR(box.shown.centre.x, room.right - 0.4f, b2_linearSlop + 1e-4);
}

TEST(Physics, AThrownBoxKeepsTheSpeedOfTheHand) {
    Physics physics(room);
    const Box& box = physics.add_box({{-2.0f, 1.0f}}, glm::vec2(0.2f));
    physics.grab({-2.0f, 1.0f});
    physics.advance_to(0.5, [&](double t) { physics.drag_to({-2.0 + 4.0 * t, 1.0}); });
    physics.let_go();
    physics.advance_to(0.7);
    EXPECT_NEAR(box.body->GetLinearVelocity().x, 4.0f, 0.05f);
    EXPECT_NEAR(box.body->GetLinearVelocity().y, -9.81f * 0.2f, 0.1f);
}

TEST(Physics, NoHandCanPutABoxThroughAWall) {
    Exhibition exhibition(room, aspects, 0.15f);
    hang_sign(exhibition.physics, 6.0f);
    Physics& physics = exhibition.physics;
    std::mt19937 random(12);
    std::uniform_real_distribution<float> far(-20.0f, 20.0f);
    for (int turn = 0; turn < 60; ++turn) {
        physics.grab(exhibition.pictures[turn % aspects.size()].box->shown.centre);
        physics.drag_to({far(random), far(random)});
        exhibition.advance_to(0.25 * (turn + 1), 0.0);
        const auto outlines = physics.outlines();
        for (std::size_t i = 0; i < aspects.size(); ++i) ASSERT_TRUE(is_inside(physics, outlines[i], 0.1f)) << turn;
    }
}

TEST(Exhibition, TheSignReturnsLevelAfterAnyKnock) {
    std::mt19937 random(12);
    std::uniform_real_distribution<float> knock(-15.0f, 15.0f);
    for (int trial = 0; trial < 40; ++trial) {
        Exhibition exhibition(room, {}, 0.15f);
        const Box& sign = *hang_sign(exhibition.physics, trial % 2 == 0 ? 6.0f : 1.5f).slab.box;
        const glm::vec2 home = sign.shown.centre;
        sign.body->SetLinearVelocity({knock(random), knock(random)});
        sign.body->SetAngularVelocity(knock(random));
        exhibition.advance_to(0.1, 0.0);
        ASSERT_GT(glm::distance(sign.shown.centre, home), 0.05f);
        exhibition.advance_to(20.0, 0.0);
        EXPECT_NEAR(std::remainder(glm::degrees(sign.shown.radians), 360.0f), 0.0f, 0.5f) << trial;
        EXPECT_LT(glm::distance(sign.shown.centre, home), 0.02f) << trial;
    }
}

TEST(Exhibition, PicturesKeepTheirProportionsAndHangApartInAnyRoom) {
    std::mt19937 random(12);
    for (const glm::ivec2 size : {glm::ivec2(1280, 720), {300, 900}, {2000, 200}}) {
        for (const int count : {1, 2, 9, 200}) {
            std::vector<float> shapes(count);
            for (float& aspect : shapes) aspect = std::exp(std::normal_distribution<float>(0.0f, 0.8f)(random));
            Exhibition exhibition(Stage(Frame{.size = size}).room(), shapes, 0.15f);
            hang_sign(exhibition.physics, 6.0f);
            for (int i = 0; i < count; ++i) {
                const glm::vec2 half_size = exhibition.pictures[i].picture_half_size;
                EXPECT_NEAR(half_size.x / half_size.y / shapes[i], 1.0f, 1e-4);
            }
            for (const auto& corners : exhibition.physics.outlines()) {
                EXPECT_TRUE(is_inside(exhibition.physics, corners, 0.0f));
            }
            for (const Box& a : exhibition.physics.boxes) {
                EXPECT_EQ(1, std::ranges::count_if(exhibition.physics.boxes, [&](const Box& b) {
                              const glm::vec2 apart = glm::abs(a.shown.centre - b.shown.centre);
                              return glm::all(glm::lessThan(apart, a.half_size + b.half_size));
                          }));
            }
        }
    }
}

TEST(Accelerometer, GravityIsDownThePictureHoweverTheDeviceIsHeld) {
    // Upright; right side up; upside down; left side up.
    for (const AccelerometerReading reading :
         {AccelerometerReading{{0, 9.8f}, 0}, {{9.8f, 0}, 90}, {{0, -9.8f}, 180}, {{-9.8f, 0}, 270}}) {
        EXPECT_LT(glm::distance(reading.gravity(), {0.0f, -9.8f}), 1e-4) << reading.device_degrees;
    }
    EXPECT_LT((AccelerometerReading{{3.0f, 9.0f}, 0}.gravity().x), 0.0f);  // the right side is raised
}

}  // namespace
