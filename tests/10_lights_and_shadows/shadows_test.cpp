// The masks are kept from frame to frame, so they must notice every change that matters.
#include <algorithm>
#include <gtest/gtest.h>

#include "common/runner/window.hpp"
#include "lessons/10_lights_and_shadows/masks.hpp"
#include "lessons/10_lights_and_shadows/still_life.hpp"
#include "lessons/10_lights_and_shadows/switches.hpp"

namespace {

struct Baker {
    Baker(const Lights& chosen_lights, const ShadowSettings& chosen) : lights(chosen_lights), settings(chosen) {
        shadows.load_shaders();
        masks.load_shaders();
    }

    std::vector<glm::u8vec4> table_mask(const Props& props) {
        masks.update(props, lights, settings, shadows);
        const Texture& mask = masks[std::ranges::find(props, "table", &Prop::name) - props.begin()];
        Image image(mask.size());
        glBindTexture(GL_TEXTURE_2D, mask);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
        return image.pixels;
    }

    const Lights& lights;
    const ShadowSettings& settings;
    Shadows shadows{lights, settings};
    Masks masks;
};

TEST(Masks, AfterAnyChangeTheMaskIsWhatAFreshStartGives) {
    RunFlags flags{.quality = RunFlags::Quality::low, .headless = true};
    const Window window(flags);
    const StillLife still_life;
    Lights lights;
    ShadowSettings settings{.map_side = 256, .filter = ShadowSettings::Filter::bilinear};
    Switches switches{.without = PropNames::parse("wall,panel,cloth,oranges")};
    const auto props = [&] { return switches.applied_to(still_life.arrange(lights)); };
    const std::vector<std::function<void()>> changes{[&] { lights.sun_up_degrees = 40.0f; },
                                                     [&] { lights.candle_x = 0.3f; },
                                                     [&] { lights.cone_degrees = 40.0f; },
                                                     [&] { lights.panel_turn_degrees = 0.0f; },
                                                     [&] { switches.without.names.insert("jug"); },
                                                     [&] { switches.not_casting.names.insert("bowl"); },
                                                     [&] { settings.bias_texels = 3.0f; },
                                                     [&] { settings.map_side = 128; },
                                                     [&] { settings.window = false; },
                                                     [&] { switches.not_receiving.names.insert("table"); }};

    Baker kept(lights, settings);
    std::vector<glm::u8vec4> before = kept.table_mask(props());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i]();
        const std::vector<glm::u8vec4> after = kept.table_mask(props());
        EXPECT_TRUE(after != before) << "change " << i;
        EXPECT_TRUE(after == Baker(lights, settings).table_mask(props())) << "change " << i;
        before = after;
    }
}

TEST(PropNames, AListIsReadAndAStrangerRefused) {
    EXPECT_EQ(PropNames::parse("Jug, bottle,jug").text(), "bottle,jug");
    EXPECT_THROW(PropNames::parse("jug,teapot"), Error);
}

TEST(Lathe, ACurvePassesThroughItsPointsParallelToTheirNeighbours) {
    const Curve points{{0, 0}, {1, 2}, {3, 3}, {4, 0}, {6, 1}};
    for (int i = 0; i < 5; ++i) EXPECT_LT(glm::distance(point_along(points, i / 4.0f), points[i]), 1e-6f);
    for (const float nudge : {-1e-3f, 1e-3f}) {
        const glm::vec2 slope = (point_along(points, 0.5f + nudge) - points[2]) / (4.0f * nudge);
        EXPECT_LT(glm::distance(slope, 0.5f * (points[3] - points[1])), 0.03f);
    }
}

}  // namespace
