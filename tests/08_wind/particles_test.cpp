// Reads the particles back from the GPU, and compares them with paths that can be worked out exactly.
#include "lessons/08_wind/particles.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "common/runner/window.hpp"
#include "lessons/08_wind/forecast.hpp"
#include "tests/formats_wind/made_up_files.hpp"

namespace {

// The fastest wind goes round a great circle that passes over both poles.
const glm::dvec3 spin(16.0, 12.0, 0.0);

std::vector<glm::vec3> read_back(const Layer& layer) {
    if (context.compute) glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    std::vector<glm::vec4> stored(layer.swarm.size());
    glBindBuffer(GL_ARRAY_BUFFER, layer.swarm.buffer());
    glGetBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(stored.size() * sizeof(glm::vec4)), stored.data());
    return {stored.begin(), stored.end()};
}

glm::mat3 spun_by(double radians) {
    return {glm::rotate(glm::dmat4(1.0), radians, glm::dvec3(spin.y, spin.z, spin.x))};  // solid_body has z up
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
    for (const int rate : {30, 144}) {
        Particles particles = started(weather, {.count = 4000, .respawns_per_second = 0.0f});
        const std::vector<glm::vec3> starts = read_back(particles.streaks);
        run(particles, weather, 2 * rate, rate);

        const double radians = 2.0 * radians_per_second(particles, weather, glm::length(spin));
        ASSERT_GT(radians, 1.0);
        const std::vector<glm::vec3> now = read_back(particles.streaks);
        ASSERT_GT(now.size(), 200U);
        for (std::size_t i = 0; i < now.size(); ++i) {  // a pixel here is 0.016 radians
            ASSERT_LT(glm::distance(now[i], spun_by(radians) * starts[i]), 0.001f) << rate << " a second, " << i;
        }
    }
}

TEST_P(OnTheGpu, EveryGrainFollowsTheSpinInEveryFrame) {
    const Weather weather(saved(grib2json(solid_body(spin)))->wind("", 0));
    for (const Projection projection : {Projection::equirectangular, Projection::orthographic, Projection::atlantis}) {
        const MapView view(projection, {110.0, 10.0}, 5.0f, {400, 200});
        Particles particles(projection, GetParam());
        particles.restart({.count = 4000, .respawns_per_second = 0.0f}, view, weather, 0.0f);
        run(particles, weather, 1, 60);
        const std::vector<glm::vec3> starts = read_back(particles.dust);
        run(particles, weather, 1, 60);
        const std::vector<glm::vec3> now = read_back(particles.dust);

        const glm::mat3 turn = spun_by(radians_per_second(particles, weather, glm::length(spin)) / 60.0);
        ASSERT_GT(now.size(), 2000U);
        for (std::size_t i = 0; i < now.size(); ++i) {
            const glm::vec3 point = direction_from_degrees(degrees_at(view, starts[i]).value());
            ASSERT_GT(glm::distance(now[i], starts[i]), 0.1f) << i;
            ASSERT_LT(glm::distance(glm::vec2(now[i]), pixel_of(view, turn * point).value()), 0.02f) << i;
        }
    }
}

TEST_P(OnTheGpu, TheBoxForDustFitsEveryMap) {
    const Weather calm(saved(grib2json(solid_body(glm::dvec3(0.0))))->wind("", 0));
    for (std::size_t kind = 0; kind < projection_names.size(); ++kind) {
        const MapView view(static_cast<Projection>(kind), {-20.0, 45.0}, 0.8f, {400, 200});
        const ScreenBox box = box_on_screen(view, visible_patch(view, calm.grid));
        glm::vec2 low(view.size), high(0.0f);
        for (int i = 0; i < view.size.x * view.size.y; ++i) {
            const glm::vec2 pixel = glm::vec2(i % view.size.x, i / view.size.x) + 0.5f;
            if (!degrees_at(view, pixel)) continue;
            low = glm::min(low, pixel);
            high = glm::max(high, pixel);
        }
        EXPECT_TRUE(glm::all(glm::lessThan(box.low, low + 1.0f))) << projection_names.at(kind);
        EXPECT_TRUE(glm::all(glm::greaterThan(box.low + box.span, high - 1.0f))) << projection_names.at(kind);
        EXPECT_LT(box.area(), 1.2f * (high.x - low.x) * (high.y - low.y)) << projection_names.at(kind);
    }
}

TEST_P(OnTheGpu, ParticlesAreRebornEvenlyByAreaAtTheRateAsked) {
    const Weather calm(saved(grib2json(solid_body(glm::dvec3(0.0))))->wind("", 0));
    Particles particles(Projection::equirectangular, GetParam());
    const MapView roomy(Projection::equirectangular, {0.0, 0.0}, 1.0f, {1200, 600});
    particles.restart({.count = 50'000, .trail_seconds = 0.1f, .respawns_per_second = 0.5f}, roomy, calm, 0.0f);
    const std::vector<glm::vec3> before = read_back(particles.streaks);
    run(particles, calm, 6, 10);
    const std::vector<glm::vec3> after = read_back(particles.streaks);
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
        for (const glm::vec3 point : read_back(particles.streaks)) {
            const glm::vec2 pixel = pixel_of(particles.view, point).value_or(glm::vec2(-1.0f));
            seen +=
                forecast->wind_at(degrees_of(point)) && pixel == glm::clamp(pixel, glm::vec2(0), glm::vec2(400, 200));
        }
        EXPECT_GT(seen, 0.75 * particles.streaks.swarm.size()) << "zoom " << zoom;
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
