// The maps and masks are kept from frame to frame, so they must notice every change that matters.
#include "lessons/10_lights_and_shadows/shadows.hpp"

#include <algorithm>
#include <gtest/gtest.h>

#include "common/error.hpp"
#include "common/runner/window.hpp"
#include "lessons/10_lights_and_shadows/still_life.hpp"
#include "lessons/10_lights_and_shadows/switches.hpp"

namespace {

std::vector<glm::u8vec4> table_mask(Shadows& shadows, const std::vector<Prop>& props) {
    glEnable(GL_DEPTH_TEST);
    shadows.update(props);
    const auto table = std::ranges::find(props, "table", &Prop::name);
    Image image(table->mask_size);
    glBindTexture(GL_TEXTURE_2D, shadows.mask(table - props.begin()));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return image.pixels;
}

TEST(Shadows, AfterAnyChangeTheMaskIsWhatAFreshStartGives) {
    RunFlags flags{.quality = RunFlags::Quality::low, .headless = true};
    const Window window(flags);
    const StillLife still_life;
    Lights lights;
    ShadowSettings settings{.filter = ShadowSettings::Filter::bilinear, .map_side = 256};
    Switches switches{.without = PropNames::parse("wall,panel,cloth,oranges")};
    const auto props = [&] {
        std::vector<Prop> arranged = still_life.arrange(lights);
        switches.apply(arranged);
        return arranged;
    };
    const std::vector<std::function<void()>> changes{
        [&] { lights.sun_up_degrees = 40.0f; },        [&] { lights.candle_x = 0.3f; },
        [&] { lights.cone_degrees = 40.0f; },          [&] { lights.panel_turn_degrees = 0.0f; },
        [&] { switches.without.names.insert("jug"); }, [&] { switches.not_casting.names.insert("bowl"); },
        [&] { settings.bias_texels = 3.0f; },          [&] { settings.map_side = 128; }};

    Shadows kept(settings, lights);
    std::vector<glm::u8vec4> before = table_mask(kept, props());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i]();
        Shadows fresh(settings, lights);
        const std::vector<glm::u8vec4> after = table_mask(kept, props());
        EXPECT_TRUE(after != before) << "change " << i;
        EXPECT_TRUE(after == table_mask(fresh, props())) << "change " << i;
        before = after;
    }
}

TEST(PropNames, AListIsReadAndAStrangerRefused) {
    EXPECT_EQ(PropNames::parse("Jug, bottle,jug").text(), "bottle,jug");
    EXPECT_THROW(PropNames::parse("jug,teapot"), Error);
}

}  // namespace
