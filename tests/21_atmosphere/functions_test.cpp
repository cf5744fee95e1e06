// Runs the shaders' own functions on the GPU, and compares them with closed forms.
#include <gtest/gtest.h>

#include "common/runner/window.hpp"
#include "lessons/planet/atmosphere.hpp"
#include "lessons/planet/cloud_field.hpp"
#include "lessons/planet/daylight.hpp"
#include "lessons/planet/mars_air.hpp"

namespace {

constexpr double pi = glm::pi<double>();

testing::AssertionResult close(glm::dvec3 got, glm::dvec3 wanted, double share) {
    if (glm::all(glm::lessThanEqual(glm::abs(got - wanted), share * glm::abs(wanted))))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << got.r << ", " << got.g << ", " << got.b << " is not " << wanted.r << ", "
                                       << wanted.g << ", " << wanted.b;
}

/// The optical depth of an exponential layer is its extinction times its scale height, and of a tent, half its base.
glm::dvec3 depth_overhead(const Air& air, float km = 0.0f) {
    return air.gas_scattering * air.gas_scale_km * std::exp(-km / air.gas_scale_km) +
           air.dust_extinction * air.dust_scale_km * std::exp(-km / air.dust_scale_km) + air.ozone_absorption * 15.0f;
}

class Functions : public testing::Test {
protected:
    void SetUp() override { atmosphere.load_shaders(); }

    void stand(double metres, double sun_degrees = 40.0) {
        atmosphere.prepare(air, view_from_altitude(air, metres, direction_at(200.0, sun_degrees)));
    }

    glm::dvec3 probe(const std::string& expression, const CloudField* clouds = nullptr) {
        const Definitions defined{"#define PROBE " + expression + "\n"};
        Program program =
            with_blocks(Program("include/full_screen.vert", "../tests/21_atmosphere/probe.frag", {}, defined));
        target.bind();
        program.use();
        atmosphere.bind(program);
        if (clouds) {
            clouds->bind(program);
            program.set("cloud_stride", 0.06f);
            program.set("cloud_lightings", 2);
        }
        cover_viewport(full_screen_triangle());
        glm::vec4 texel(0.0f);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, &texel);
        return texel;
    }

    Window window{RunFlags{.quality = RunFlags::Quality::low, .headless = true}};
    Framebuffer target{{1, 1}, GL_RGBA32F};
    Air air;
    Atmosphere atmosphere;
};

}  // namespace

TEST_F(Functions, PhasesAddUpToOne) {
    stand(1.0);
    const double g = 0.8, mean_cosine = 0.6 * g * (4.0 + g * g) / (2.0 + g * g);
    EXPECT_TRUE(close(probe("phase_integrals(0.8)"), {1.0, 1.0, mean_cosine}, 0.001));
}

TEST_F(Functions, OpticalDepthsAndTheirTable) {
    stand(1.0);
    EXPECT_TRUE(close(probe("depth_to_space(ground_km * up, up)"), depth_overhead(air), 0.002));
    EXPECT_TRUE(close(probe("transmittance((ground_km + 3.0) * up, up)"), glm::exp(-depth_overhead(air, 3.0f)), 0.003));

    // Along the level, a layer of scale height H counts as sqrt(pi R H / 2) of its lowest air.
    air.ozone_absorption = glm::vec3(0.0f);
    stand(1.0);
    const auto level = [&](glm::dvec3 per_km, double km) { return per_km * std::sqrt(0.5 * pi * air.ground_km * km); };
    const glm::dvec3 wanted = level(air.gas_scattering, 8.0) + level(air.dust_extinction, 1.2);
    EXPECT_TRUE(close(probe("depth_to_space(ground_km * up, east)"), wanted, 0.003));
}

TEST_F(Functions, ThinGasGlowsByItsDepthTimesItsPhase) {
    air.gas_scattering *= 0.02f;
    air.dust_scattering = air.dust_extinction = air.ozone_absorption = air.ground_albedo = glm::vec3(0.0f);
    stand(1.0, 30.0);
    EXPECT_TRUE(close(probe("sky_radiance(up)"), depth_overhead(air) * 3.0 * 1.25 / (16.0 * pi), 0.02));
}

TEST_F(Functions, SkylightIsTheIntegralOfTheSky) {
    for (const double sun_degrees : {50.0, 3.0}) {
        stand(500.0, sun_degrees);
        EXPECT_TRUE(close(probe("skylight_reaching(vec3(0.0))"), probe("sky_integral()"), 0.06)) << sun_degrees;
    }
}

TEST_F(Functions, TheWholeAirIsCrossedFromAnyHeightAboveIt) {
    for (const double metres : {99e3, 101e3, 1e9}) {
        stand(metres);
        EXPECT_TRUE(close(probe("air_between(1000.0 * (ground_km - eye_km) * up).through"),
                          glm::exp(-depth_overhead(air)), 0.01))
            << metres;
    }
    air = mars_air;
    stand(1e9);
    EXPECT_TRUE(close(probe("air_between(-1e9 * up).through"), glm::exp(-depth_overhead(air)), 0.02));
}

TEST_F(Functions, HazeAgreesWithAFineMarch) {
    const std::vector<std::pair<double, std::string>> sights{{2.0, "vec3(300.0, 20.0, 0.0)"},
                                                             {1500.0, "vec3(2e4, -900.0, 1e4)"},
                                                             {1500.0, "vec3(-6e4, 1500.0, 0.0)"},
                                                             {4e5, "vec3(9e5, -4.6e5, 0.0)"}};
    for (const auto& [metres, point] : sights) {
        stand(metres, 12.0);
        EXPECT_TRUE(close(probe("air_between(" + point + ").glow"), probe("marched_to(" + point + ").glow"), 0.12))
            << point;
    }
}

TEST_F(Functions, FromAfarCloudsHideTheShareThatTheirMapSays) {
    CloudField clouds;
    clouds.load_shaders();
    clouds.cover_map = Texture(Image({1, 1}, glm::u8vec4(102)), GL_R8);
    stand(1e9);
    EXPECT_NEAR(probe("hidden_by_clouds(-up, 1e12)", &clouds).x, 0.4, 0.01);
    EXPECT_NEAR(probe("past_clouds(-1e9 * up)", &clouds).x, 1.0 - 0.4 * 0.88, 0.01);
    EXPECT_EQ(probe("hidden_by_clouds(-up, 9e8)", &clouds).x, 0.0);  // something is in front of them
}
