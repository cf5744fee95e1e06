// The film and its parts, given pictures that are made here and checked against arithmetic that is done here.
#include "lessons/render/film.hpp"

#include <functional>
#include <gtest/gtest.h>
#include <limits>

#include "common/runner/window.hpp"
#include "lessons/17_film/blur.hpp"
#include "lessons/17_film/kernel.hpp"

namespace {

using Painter = std::function<glm::vec3(glm::ivec2)>;
constexpr glm::ivec2 size(160, 96);

Texture painted(const Painter& light, glm::ivec2 texels = size, GLenum format = GL_RGBA32F) {
    std::vector<glm::vec4> values;
    for (int y = 0; y < texels.y; ++y) {
        for (int x = 0; x < texels.x; ++x) values.emplace_back(light({x, y}), 1.0f);
    }
    return {texels, format, values.data(), {GLenum(format == GL_RGBA32F ? GL_NEAREST : GL_LINEAR)}};
}

Texture even(float light) {
    return painted([=](glm::ivec2) { return glm::vec3(light); });
}

Painter spot(glm::ivec2 place, float light, float around = 0.0f) {
    return [=](glm::ivec2 texel) { return glm::vec3(texel == place ? light : around); };
}

/// The red of each texel, row by row from the bottom.
std::vector<float> reds(const Texture& texture) {
    GlFramebuffer reader;
    glGenFramebuffers(1, reader.put());
    glBindFramebuffer(GL_FRAMEBUFFER, reader);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    std::vector<glm::vec4> texels(static_cast<std::size_t>(texture.size().x) * texture.size().y);
    glReadPixels(0, 0, texture.size().x, texture.size().y, GL_RGBA, GL_FLOAT, texels.data());
    std::vector<float> red(texels.size());
    std::ranges::transform(texels, red.begin(), [](glm::vec4 texel) { return texel.r; });
    return red;
}

double total(const Texture& texture) {
    double sum = 0.0;
    for (const float red : reds(texture)) sum += red;
    return sum;
}

double level(double light) {
    light = std::min(light, 1.0);
    return 255.0 * (light < 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1.0 / 2.4) - 0.055);
}

class Darkroom : public testing::Test {
protected:
    Darkroom() { film.load_shaders(); }

    /// The window's pixels, row by row from the bottom.
    std::vector<glm::u8vec4> developed(const Texture& light, float gain = 1.0f) {
        film.show(frame, light, gain);
        return flipped(read_pixels(size)).pixels;
    }

    RunFlags flags{.size = {size}, .quality = RunFlags::Quality::low, .headless = true};
    Window window{flags};
    Frame frame{.size = size};
    FilmSettings settings;
    Film film{settings};
};

TEST_F(Darkroom, WithNoCurveAPixelIsRadianceTimesTwoToTheStops) {
    for (const float stops : {-12.0f, 0.0f, 2.5f, 20.0f}) {
        settings = {.exposure_stops = stops, .curve = ToneCurve::none, .automatic = true, .bloom = 0.5f, .fxaa = true};
        const auto shade = [](glm::ivec2 texel) { return static_cast<float>(texel.x * 37 % size.x) / 120.0f; };
        const auto pixels =
            developed(painted([&](glm::ivec2 texel) { return glm::vec3(shade(texel) / std::exp2(stops)); }));
        for (int x = 0; x < size.x; ++x) ASSERT_NEAR(pixels[x].g, level(shade({x, 0})), 0.6) << stops << " stops";
    }
}

TEST_F(Darkroom, CurvesFollowTheirFormulas) {
    const auto knee = [](double x) { return x < 0.6 ? x : 1.0 - 0.16 / (x - 0.2); };
    const auto filmic = [](double x) { return (1.2299 * x * x + 0.021 * x) / (1.1907 * x * x + 0.413 * x + 0.14); };
    const std::map<ToneCurve, std::function<double(double)>> formulas{
        {ToneCurve::knee, knee},
        {ToneCurve::reinhard, [](double x) { return 1.0 - 1.0 / (1.0 + x); }},
        {ToneCurve::filmic, filmic},
        {ToneCurve::hue, knee}};
    const auto ramp = [](glm::ivec2 texel) { return glm::vec3(std::exp2(static_cast<float>(texel.x) / 8.0f - 11.0f)); };
    for (const auto& [curve, formula] : formulas) {
        settings = {.curve = curve, .bloom = 0.0f};
        const auto pixels = developed(painted(ramp));
        for (int x = 0; x < size.x; ++x) ASSERT_NEAR(pixels[x].r, level(formula(ramp({x, 0}).r)), 1.1) << int(curve);
    }
}

TEST_F(Darkroom, TheLongestExposureGivesWhite) {
    for (const ToneCurve curve : {ToneCurve::knee, ToneCurve::reinhard, ToneCurve::filmic, ToneCurve::hue}) {
        settings = {.exposure_stops = 40.0f, .curve = curve, .bloom = 0.0f};
        EXPECT_GE(developed(even(6e4f), 1e-6f)[0].r, 254);
    }
}

TEST_F(Darkroom, BloomConservesEnergyWhereverTheLampIs) {
    Bloom bloom;
    bloom.load_shaders();
    for (const glm::ivec2 place : {glm::ivec2(64, 32), {61, 35}, {18, 47}, {0, 0}, {127, 30}}) {
        const Texture& glow = bloom.spread(painted(spot(place, 5000.0f), {128, 64}, GL_RGBA16F));
        EXPECT_NEAR(total(glow), 5000.0, 50.0);
        EXPECT_GT(reds(glow)[place.y * 128 + std::abs(place.x - 20)], 0.01f);
    }
    EXPECT_NEAR(total(bloom.spread(painted(spot({150, 83}, 5000.0f), {301, 171}, GL_RGBA16F))), 5000.0, 50.0);
}

TEST_F(Darkroom, BloomLeavesEvenLightAsItIs) {
    settings = {.curve = ToneCurve::knee, .bloom = 0.5f};
    for (const glm::u8vec4 pixel : developed(even(0.3f))) ASSERT_NEAR(pixel.r, level(0.3), 1.5);
}

TEST_F(Darkroom, TwoThinBlursEqualOneSquareOne) {
    Blur blur;
    blur.load_shaders();
    const Texture source = painted([](glm::ivec2 at) { return glm::vec3(float(at.x * at.y % 17 == 3)); }, {40, 24});
    const auto square = reds(blur.in_one_pass(source, 2.0f)), thin = reds(blur.in_two_passes(source, 2.0f));
    for (std::size_t i = 0; i < square.size(); ++i) ASSERT_NEAR(thin[i], square[i], 0.003f * square[i] + 1e-6f);

    const auto bell = reds(blur.in_two_passes(painted(spot({20, 12}, 100.0f), {40, 24}), 2.0f));
    EXPECT_NEAR(bell[14 * 40 + 23], 100.0 / (8.0 * 3.14159) * std::exp(-13.0 / 8.0), 0.005);
}

TEST_F(Darkroom, AKernelIsWrittenAsItLiesOnThePicture) {
    Filter filter;
    filter.load_shaders();
    const auto moved = reds(filter.apply(painted(spot({2, 2}, 1.0f), {5, 5}), glm::mat3(0, 0, 7, 0, 0, 0, 0, 0, 0)));
    EXPECT_EQ(moved[1 * 5 + 1], 7.0f);  // the pixel that has the spot at its top right
}

TEST_F(Darkroom, NonsenseStaysInItsOwnPixel) {
    settings.automatic = true;
    const auto clean = developed(even(0.01f));
    for (const float nonsense :
         {std::numeric_limits<float>::quiet_NaN(), -std::numeric_limits<float>::infinity(), -9.0f}) {
        const auto pixels = developed(painted(spot({80, 48}, nonsense, 0.01f), size, GL_RGBA16F));
        for (int i = 0; i < size.x * size.y; ++i) {
            if (i != 48 * size.x + 80) {
                ASSERT_NEAR(pixels[i].r, clean[i].r, 1);
            }
        }
    }
    const float infinity = std::numeric_limits<float>::infinity();
    EXPECT_EQ(developed(painted(spot({80, 48}, infinity, 0.01f))), developed(painted(spot({80, 48}, 65000.0f, 0.01f))));
}

TEST_F(Darkroom, TheMeterMakesAnyEvenLightMiddleGreyOnTheFirstFrame) {
    settings = {.curve = ToneCurve::knee, .automatic = true};
    for (const auto& [radiance, gain] : {std::pair(1e-6f, 1e4f), {0.003f, 1.0f}, {1e4f, 1.0f}, {1e4f, 1e-3f}}) {
        EXPECT_NEAR(developed(even(radiance * gain), gain)[0].r, level(0.18), 1.5) << radiance;
    }
}

TEST_F(Darkroom, TheMeterIsFooledByNeitherALampNorBlackSpace) {
    settings = {.curve = ToneCurve::knee, .automatic = true, .bloom = 0.0f};
    const auto patch = [](int side, float inside, float outside) {
        return painted([=](glm::ivec2 at) { return glm::vec3(std::max(at.x, at.y) < side ? inside : outside); });
    };
    EXPECT_NEAR(developed(patch(8, 100.0f, 0.01f)).back().r, level(0.18), 3.0);
    EXPECT_NEAR(developed(patch(80, 5.0f, 0.0f))[0].r, level(0.18), 10.0);  // its rim is half black
    EXPECT_EQ(developed(even(0.0f))[0].r, 0);
}

TEST_F(Darkroom, TheMeterAdaptsWithTimeAndNotWithDrawing) {
    settings = {.curve = ToneCurve::knee, .automatic = true, .bloom = 0.0f};
    for (const int frames : {2, 30}) {
        frame.step = 0.0f;
        film.update(frame);
        developed(even(0.04f));
        frame.step = 0.6f / static_cast<float>(frames);
        for (int i = 0; i < frames; ++i) {
            film.update(frame);
            developed(even(0.01f));
        }
        // Two stops to make up, of which 1/e are left after 0.6 seconds.
        EXPECT_NEAR(developed(even(0.01f))[0].r, level(0.18 * std::exp2(-2.0 / std::exp(1.0))), 1.2);
    }
}

TEST_F(Darkroom, AFormatThatCannotBeDrawnIntoIsExplained) {
    try {
        require_float_target(GL_DEPTH_COMPONENT32F);  // which no driver takes for colour
        FAIL();
    } catch (const Error& error) {
        EXPECT_NE(std::string(error.what()).find("EXT_color_buffer_float"), std::string::npos);
    }
}

TEST_F(Darkroom, FourSamplesAreAveragedAsLight) {
    settings.curve = ToneCurve::none;
    const auto stripes = [](glm::ivec2 at) { return glm::vec3(at.x % 2 == 0 ? 1.2f : 0.0f); };
    EXPECT_NEAR(developed(painted(stripes, 2 * size))[500].r, level(0.6), 0.6);
}

TEST_F(Darkroom, RowsAreCappedOnlyInALargeWindowAtLowQuality) {
    const auto film_size = [&](glm::ivec2 window, bool high_quality) {
        const bool before = std::exchange(context.high_quality, high_quality);
        Frame shape;
        shape.size = window;
        film.bind(shape, Film::scale_for(shape, 450));
        context.high_quality = before;
        return film.size();
    };
    EXPECT_EQ(film_size({1280, 720}, false), glm::ivec2(800, 450));
    EXPECT_EQ(film_size({320, 180}, false), glm::ivec2(320, 180));
    EXPECT_EQ(film_size({320, 180}, true), glm::ivec2(640, 360));
}

TEST_F(Darkroom, FxaaBringsAStairNearerToTheTrueEdge) {
    const auto height = [](int x) { return 30.0 + (x + 0.5) / 7.0; };
    const Texture stairs = painted([&](glm::ivec2 at) { return glm::vec3(at.y + 0.5 < height(at.x) ? 0.5f : 0.0f); });
    const auto error = [&](bool fxaa) {
        settings = {.curve = ToneCurve::knee, .bloom = 0.0f, .fxaa = fxaa};
        const auto pixels = developed(stairs);
        double sum = 0.0;
        for (int x = 10; x < size.x - 10; ++x) {
            double filled = 0.0;
            for (int y = 0; y < size.y; ++y) filled += pixels[y * size.x + x].r / level(0.5);
            sum += std::abs(filled - height(x));
        }
        return sum;
    };
    EXPECT_LT(error(true), 0.4 * error(false));
}

}  // namespace
