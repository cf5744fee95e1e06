// Reads the particles back from the GPU, and compares them with paths that can be worked out exactly.
#include "lessons/08_wind/particles.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "common/runner/window.hpp"
#include "lessons/08_wind/forecast.hpp"
#include "tests/formats_wind/made_up_files.hpp"

namespace {

// The fastest wind goes round a great circle that passes over both poles.
const glm::dvec3 spin(16.0, 12.0, 0.0);

std::vector<glm::vec3> read_back(const Layer& layer, int team = 0) {
    const Swarm& swarm = layer.swarms.at(team);
    if (context.compute) glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    std::vector<glm::vec4> stored(swarm.size());
    glBindBuffer(GL_ARRAY_BUFFER, swarm.buffer());
    glGetBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(stored.size() * sizeof(glm::vec4)), stored.data());
    return {stored.begin(), stored.end()};
}

double radians_per_second(const Particles& particles, const Weather& weather, double metres_per_second) {
    return metres_per_second / weather.speeds.most * particles.top_pixels_per_second() /
           particles.view.pixels_per_radius;
}

class OnTheGpu : public testing::TestWithParam<Method> {
protected:
    void SetUp() override {
        if (GetParam() == Method::compute && !context.compute) GTEST_SKIP() << "this context has no compute shaders";
    }

    Particles started(const Weather& weather, ParticleSettings settings, glm::dvec2 look = {0.0, 0.0},
                      float zoom = 1.0f) {
        settings.dust_teams = settings.dust_teams.value_or(1);
        Particles particles(Projection::equirectangular, GetParam());
        particles.restart(settings, MapView(Projection::equirectangular, look, zoom, {400, 200}), weather, 0.0f);
        return particles;
    }

    static void run(Particles& particles, const Weather& weather, int steps, int steps_per_second) {
        for (int step = 0; step < steps; ++step)
            particles.advance(weather, 1.0f / static_cast<float>(steps_per_second));
    }

    Window window{RunFlags{.quality = RunFlags::Quality::low, .headless = true}};
};

}  // namespace

TEST_P(OnTheGpu, ParticlesFollowASpinOverThePolesAtAnyFrameRate) {
    const Weather weather(saved(grib2json(solid_body(spin)))->wind("", 0));
    std::array<std::vector<glm::vec3>, 2> ends;
    for (const int rate : {30, 144}) {
        Particles particles = started(weather, {.count = 4000, .respawns_per_second = 0.0f});
        const std::array starts{read_back(particles.streaks), read_back(particles.dust)};
        run(particles, weather, 2 * rate, rate);

        const double radians = 2.0 * radians_per_second(particles, weather, glm::length(spin));
        ASSERT_GT(radians, 1.0);
        const glm::mat3 turn(
            glm::rotate(glm::dmat4(1.0), radians, glm::dvec3(spin.y, spin.z, spin.x)));  // solid_body has z up
        for (const int kind : {0, 1}) {
            // Streaks take the better steps. A pixel here is 0.016 radians.
            const float tolerance = kind == 0 ? 0.001f : 0.01f;
            const std::vector<glm::vec3> now = read_back(kind == 0 ? particles.streaks : particles.dust);
            ASSERT_GT(now.size(), 200U);
            for (std::size_t i = 0; i < now.size(); ++i) {
                ASSERT_LT(glm::distance(now[i], turn * starts.at(kind)[i]), tolerance) << rate << " a second, " << i;
                if (rate == 144) {
                    ASSERT_LT(glm::distance(now[i], ends.at(kind)[i]), tolerance);
                }
            }
            ends.at(kind) = now;
        }
    }
}

TEST_P(OnTheGpu, DustInTeamsIsTheSameDustAndKeepsThePace) {
    const Weather weather(saved(grib2json(solid_body(spin)))->wind("", 0));
    Particles together = started(weather, {.count = 4001, .respawns_per_second = 0.0f});
    Particles in_turns = started(weather, {.count = 4001, .respawns_per_second = 0.0f, .dust_teams = 4});
    run(together, weather, 60, 60);
    run(in_turns, weather, 60, 60);
    const std::vector<glm::vec3> wanted = read_back(together.dust);
    std::size_t found = 0;
    for (int team = 0; team < 4; ++team) {
        const std::vector<glm::vec3> grains = read_back(in_turns.dust, team);
        for (std::size_t i = 0; i < grains.size(); ++i, ++found)
            ASSERT_LT(glm::distance(grains[i], wanted.at(4 * i + team)), 0.01f) << "team " << team << ", " << i;
    }
    EXPECT_EQ(found, wanted.size());
}

TEST_P(OnTheGpu, ParticlesAreRebornEvenlyByAreaAtTheRateAsked) {
    const Weather calm(saved(grib2json(solid_body(glm::dvec3(0.0))))->wind("", 0));
    Particles particles = started(calm, {.count = 50'000, .respawns_per_second = 0.5f});
    const std::vector<glm::vec3> before = read_back(particles.dust);
    run(particles, calm, 6, 10);
    const std::vector<glm::vec3> after = read_back(particles.dust);
    double reborn = 0.0, polar = 0.0, eastern = 0.0;
    for (std::size_t i = 0; i < after.size(); ++i) {
        reborn += glm::distance(before[i], after[i]) > 1e-5f;
        polar += std::abs(degrees_of(after[i]).y) > 60.0;
        eastern += degrees_of(after[i]).x > 90.0;
    }
    const auto count = static_cast<double>(after.size());
    EXPECT_NEAR(reborn / count, 0.3, 0.01);
    EXPECT_NEAR(polar / count, 1.0 - std::sqrt(0.75), 0.005);  // even in latitude would make it a third
    EXPECT_NEAR(eastern / count, 0.25, 0.005);
}

TEST_P(OnTheGpu, ParticlesStayWhereTheyCanBeSeen) {
    const Forecast global(*saved(grib2json(solid_body(spin))), "", "none", 0.0);
    const Forecast regional(*saved(grib2json(solid_body(spin), 0, {170.0, 40.0}, {11, 11})), "", "none", 0.0);
    for (const auto& [forecast, zoom] : {std::pair(&global, 50.0f), std::pair(&regional, 1.0f)}) {
        const Particles particles = started(forecast->weather, {.count = 3000}, {180.0, 30.0}, zoom);
        int seen = 0;
        for (const glm::vec3 point : read_back(particles.dust)) {
            const glm::vec2 pixel = pixel_of(particles.view, point).value_or(glm::vec2(-1.0f));
            seen +=
                forecast->wind_at(degrees_of(point)) && pixel == glm::clamp(pixel, glm::vec2(0), glm::vec2(400, 200));
        }
        EXPECT_GT(seen, 0.75 * particles.dust.count) << "zoom " << zoom;
    }
}

TEST_P(OnTheGpu, ParticlesFeelABlendOfTwoTimesAndKeepTheirPlaces) {
    nlohmann::json records = grib2json(solid_body({0.0, 0.0, 20.0}));
    for (const auto& record : grib2json(solid_body({0.0, 0.0, -20.0}), 6)) records.push_back(record);
    Forecast forecast(*saved(records), "", "none", 0.0);
    const Weather& weather = forecast.weather;
    Particles particles = started(weather, {.count = 100, .respawns_per_second = 0.0f});
    const glm::dvec2 start = degrees_of(read_back(particles.streaks)[50]);
    forecast.seek(0.75);
    EXPECT_NEAR(forecast.wind_at({33.0, 0.0}).value_or(glm::vec2(0.0f)).x, -10.0f, 1e-4f);
    run(particles, weather, 10, 10);
    EXPECT_NEAR(wrap_degrees(degrees_of(read_back(particles.streaks)[50]).x - start.x),
                glm::degrees(radians_per_second(particles, weather, -10.0)), 0.05);
}

INSTANTIATE_TEST_SUITE_P(Methods, OnTheGpu, testing::Values(Method::points, Method::compute));
