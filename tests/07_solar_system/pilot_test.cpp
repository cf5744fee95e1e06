#include "lessons/07_solar_system/pilot.hpp"

#include <gtest/gtest.h>

#include "lessons/07_solar_system/picking.hpp"
#include "lessons/07_solar_system/ribbon.hpp"

namespace {

constexpr Scale true_scale{1.0};
const Date date = Date::parse("2011-04-26");
const Frame frame{.size = {1280, 720}, .real_step = 1.0f / 60.0f};
const glm::vec2 middle(640.0f, 360.0f);

Viewpoint view_of(int focus, Scale scale, Date when = date, const Frame& in = frame) {
    Aim aim{.focus = focus};
    return Pilot(aim).update(in, when, scale);
}

bool in_frame(const Viewpoint& view, Body body) {
    const Disc disc = disc_of(view, body);
    return disc.in_front && glm::all(glm::lessThan(glm::abs(view.frame.clip_from_pixel(disc.centre)), glm::vec2(1.0f)));
}

}  // namespace

TEST(Pilot, TheOverviewHoldsEveryBodyOnAnyDateInAnyFrame) {
    for (Date when = Date::earliest(); when != Date::latest(); when = when.plus_seconds(3e8)) {
        for (const glm::ivec2 size : {glm::ivec2(1280, 720), {400, 900}, {2000, 400}}) {
            for (const Scale scale : {Scale{}, true_scale}) {
                const Viewpoint view = view_of(overview, scale, when, {.size = size});
                for (const Body body : all_bodies) {
                    EXPECT_TRUE(in_frame(view, body) && may_show(view, body)) << facts(body).name << ' ' << when.text();
                }
            }
        }
    }
}

TEST(Pilot, FliesWithoutAJumpAndThenFollows) {
    for (const Scale scale : {Scale{}, true_scale}) {
        Aim aim{.focus = Earth};
        Pilot pilot(aim);
        Date when = date;
        Viewpoint view = pilot.update(frame, when, scale);
        for (int step = 0; step < 400; ++step) {
            if (step == 0) aim.focus = Mars;
            if (step == 60) aim.focus = Neptune;  // a change of mind on the way
            when = when.plus_seconds(60);
            const Viewpoint next = pilot.update(frame, when, scale);
            double nearest_au = 1e9;
            for (const Body body : all_bodies) nearest_au = std::min(nearest_au, glm::length(view.from_eye_au(body)));
            ASSERT_LT(glm::distance(next.pose.eye_au(), view.pose.eye_au()), 0.5 * nearest_au) << step;
            for (const Body body : all_bodies)
                ASSERT_NEAR(next.radius_au(body) / view.radius_au(body), 1.0, 0.1) << step;
            view = next;
            if (step > 260) {
                EXPECT_TRUE(in_frame(view, Neptune)) << step;
            }
        }
        EXPECT_FALSE(pilot.flying());
        EXPECT_LT(glm::distance(disc_of(view, Neptune).centre, middle), 0.01f);
        EXPECT_GT(disc_of(view, Neptune).radius, 200.0f);
    }
}

TEST(Pilot, NoOtherPlanetLoomsInACloseUp) {
    const Viewpoint view = view_of(Earth, {}, Date::parse("2027-01-02"));  // Mars and Jupiter stand behind the Earth
    EXPECT_GT(disc_of(view, Moon).radius, 30.0f);
    for (const Body body : {Mars, Jupiter}) EXPECT_LT(disc_of(view, body).radius, 4.0f);
    EXPECT_EQ(view_of(Earth, true_scale).radius_au(Jupiter), true_scale.radius_au(Jupiter));
}

TEST(Pilot, StopsAboveTheGround) {
    Aim aim{.focus = Mars, .distance = 1e-4};
    const Viewpoint view = Pilot(aim).update(frame, date, true_scale);
    EXPECT_GT(glm::length(view.from_eye_au(Mars)), 1.2 * true_scale.radius_au(Mars));
}

TEST(Labels, AClickFindsTheBodyUnderIt) {
    const Viewpoint view = view_of(overview, {});
    for (const Body body : all_bodies) EXPECT_EQ(body_at(view, disc_of(view, body).centre), body);
    const Disc jupiter = disc_of(view, Jupiter);
    EXPECT_EQ(body_at(view, jupiter.centre + glm::vec2(20.0f, jupiter.radius + 14.0f)), Jupiter);  // its name
    EXPECT_EQ(body_at(view, {5.0f, 5.0f}), std::nullopt);

    const Viewpoint dots = view_of(overview, true_scale);
    EXPECT_EQ(body_at(dots, disc_of(dots, Neptune).centre - 5.0f), Neptune);
}

TEST(Ribbon, AnOrbitPassesThroughItsPlanetAtTrueScale) {
    const Viewpoint view = view_of(Neptune, true_scale);
    const std::vector<RibbonVertex> ribbon = orbit_ribbon(view, Neptune);
    for (const RibbonVertex& end : {ribbon.front(), ribbon.back()}) {
        EXPECT_LT(glm::distance(glm::dvec3(end.from_eye_au), view.from_eye_au(Neptune)) * km_per_au, 0.1);
    }
}
