// The transform and the waves, read back from the GPU and held against plain sums.
#include <complex>
#include <gtest/gtest.h>
#include <numbers>
#include <random>

#include "common/runner/window.hpp"
#include "lessons/planet/sea_foam.hpp"

namespace {

using Texels = std::vector<glm::vec4>;

class Waves : public testing::Test {
    RunFlags flags{.quality = RunFlags::Quality::low, .headless = true};
    Window window{flags};
};

Texels read_back(const Texture& texture) {
    Texels texels(static_cast<std::size_t>(texture.size().x) * texture.size().y);
    glBindTexture(GL_TEXTURE_2D, texture);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, texels.data());
    return texels;
}

/// The sum at one texel, for the complex number that begins at `channel`.
std::complex<double> plain_transform(const Texels& arrows, int side, int texel, int channel) {
    const int first = texel - texel % (side * side), x = texel % side, y = (texel - first) / side;
    std::complex<double> sum;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::dvec4 arrow = arrows[first + row * side + column];
            const double angle = 2.0 * std::numbers::pi * (column * x + row * y) / side;
            sum += std::complex(arrow[channel], arrow[channel + 1]) * std::polar(1.0, angle);
        }
    }
    return sum;
}

TEST_F(Waves, TheFastTransformIsThePlainOne) {
    std::mt19937 random(22);
    std::uniform_real_distribution<float> any(-1.0f, 1.0f);
    for (const int side : {2, 8, 32, 128}) {
        Texels arrows(std::size_t{3} * side * side);
        for (glm::vec4& arrow : arrows) arrow = {any(random), any(random), any(random), any(random)};
        Fft fft(side, 3);
        fft.load_shaders();
        fft.bind();
        GLint input = 0;
        glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &input);
        glBindTexture(GL_TEXTURE_2D, input);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, 3 * side, GL_RGBA, GL_FLOAT, arrows.data());
        const Texels sums = read_back(fft.transform());
        for (int texel = 0; texel < 3 * side * side; texel += 1 + side * side / 40) {
            for (const int channel : {0, 2}) {
                const std::complex<double> got(sums[texel][channel], sums[texel][channel + 1]);
                ASSERT_LT(std::abs(got - plain_transform(arrows, side, texel, channel)), 1e-5 * side) << texel;
            }
        }
    }
}

TEST_F(Waves, CrestsAreSqueezedAndNothingIsImaginary) {
    WaveField waves;
    waves.load_shaders();
    const Texels field = read_back(waves.at({.speed = 15.0f}, 3.0));
    double height_times_stretch = 0.0;
    for (std::size_t i = 1; i + 1 < field.size(); ++i) {
        ASSERT_NEAR(field[i].w, 0.0f, 1e-4f);
        height_times_stretch += field[i].y * (field[i + 1].x - field[i - 1].x);
    }
    EXPECT_LT(height_times_stretch, 0.0);
}

TEST_F(Waves, TheyRunDownwindAtTheSpeedOfDeepWater) {
    WaveField waves;
    waves.load_shaders();
    constexpr int crests = 10;
    const auto arrow_at = [&](double seconds) {
        const Texels field = read_back(waves.at({.speed = 15.0f, .from_degrees = 270.0f}, seconds));
        std::complex<double> arrow;
        for (int i = 0; i < waves.side * waves.side; ++i) {
            arrow += double{field[i].y} * std::polar(1.0, -2.0 * std::numbers::pi * crests * i / waves.side);
        }
        return arrow;
    };
    // A west wind drives waves towards +x. Tables give a period of 9.94 seconds for a length of 154.3 metres.
    EXPECT_NEAR(std::arg(arrow_at(2.0) / arrow_at(0.0)), -2.0 * std::numbers::pi * 2.0 / 9.94, 0.01);
}

TEST_F(Waves, FoamIsMuchTheSameAfterAJumpAsAfterAWait) {
    WaveField waves;
    SeaFoam foam(waves.side);
    waves.load_shaders();
    foam.load_shaders();
    const SeaWind wind{.speed = 18.0f};
    for (int frame = 0; frame < 100; ++frame) foam.over(waves, wind, 0.1 * frame);
    const Texels waited = read_back(foam.over(waves, wind, 10.0));
    const Texels other = read_back(foam.over(waves, wind, 300.0));
    const Texels jumped = read_back(foam.over(waves, wind, 10.0));
    double missed = 0.0, unrelated = 0.0;
    for (std::size_t i = 0; i < waited.size(); ++i) {
        missed += std::abs(waited[i].w - jumped[i].w);
        unrelated += std::abs(waited[i].w - other[i].w);
    }
    EXPECT_LT(missed, 0.15 * unrelated);
}

}  // namespace
