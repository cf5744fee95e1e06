// 08 Wind: a million particles, blown round the Earth by real weather.
// The steps build the World. This adds other people's files, their times and overlays, and a mouse that holds the map.
#include "common/lesson.hpp"
#include "lessons/08_wind/forecast.hpp"
#include "lessons/08_wind/settings.hpp"

class WindMap : public Lesson {
public:
    explicit WindMap(Settings& chosen)
        : now(chosen),
          forecast(now.wind.empty() ? shipped_file() : formats::WeatherFile(now.wind), now.level, now.overlay,
                   now.time_step) {
        if (!context.compute) std::erase(now.method_row->choices, "compute");
    }

    void load_shaders() override {
        world.load_shaders(now);
        problem.clear();
    }

    void update(const Frame& frame) override {
        if (frame.input.pressed("P")) {
            now.projection =
                static_cast<Projection>((static_cast<std::size_t>(now.projection) + 1) % projection_names.size());
        }
        follow_settings(frame.time - std::exchange(last_seconds, frame.time));
        steer(frame);
    }

    void draw(const Frame& frame) override {
        world.weather_moved_on = forecast.time_step() != std::exchange(drawn_step, forecast.time_step());
        world.draw(frame, view, forecast.weather, forecast.wash, now.particles);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        const bool has_room = static_cast<float>(std::min(frame.size.x, frame.size.y)) >= 300.0f * frame.pixel_ratio;
        if (now.legend && has_room)
            draw_legend(frame, overlay, forecast.keys(), forecast.times.at(std::lround(drawn_step)));
        overlay.text(glm::vec2(frame.size) - 16.0f, problem, {1.0f, 0.6f, 0.5f, 1.0f}, {1.0f, 1.0f});

        const std::optional<glm::dvec2> place = degrees_at(view, cursor(frame));
        if (!frame.input.hovering || frame.input.down || !place) return;
        const std::string words = forecast.read_out(*place);
        const glm::vec2 margin(8.0f * frame.pixel_ratio);
        const glm::vec2 size = overlay.measure(words) + 2.0f * margin;
        const glm::vec2 corner = glm::min(frame.input.mouse + 2.0f * margin, glm::vec2(frame.size) - size);
        overlay.rectangle(corner, corner + size, card_colour, card_colour);
        overlay.text(corner + margin, words, bright_text);
    }

    void add_rows(Panel& panel) override {
        const auto choose = [&](const char* label, const std::string& chosen, std::vector<std::string> names) {
            int index = static_cast<int>(std::find(names.begin(), names.end(), chosen) - names.begin());
            if (index == std::ssize(names)) names.push_back(chosen);  // such as "temperature" for "2t"
            return panel.list(label, index, names) ? names.at(index) : chosen;
        };
        const std::string level = choose("Level", forecast.level, forecast.file.levels());
        const std::string overlay = choose("Overlay", forecast.overlay, forecast.file.overlays());
        if (level != forecast.level || overlay != forecast.overlay) {
            const auto last_step = static_cast<double>(forecast.file.times(level).size() - 1);
            show(Forecast(forecast.file, level, overlay, std::min(forecast.time_step(), last_step)));
        }
        if (forecast.last_step() == 0.0) return;
        double step = forecast.time_step();
        if (panel.slider("Time step", step, {0.0, forecast.last_step()}, "%.1f")) forecast.seek(step);
        panel.tick_box("Play", now.play);
    }

    void open(const Path& path) override {
        show(Forecast(formats::WeatherFile(path), "", "speed", 0.0));
        if (!forecast.weather.grid.wraps()) now.look.reset();  // so that steer() frames the region
        now.zoom.reset();
    }

    void report(Report& report) const override {
        const Particles& particles = world.particles;
        report.set("particles", particles.streaks.swarm.size() + particles.dust.swarm.size());
        report.set("streaks", particles.streaks.swarm.size());
        report.set("method", std::string(world.built.method() == Method::compute ? "compute" : "points"));
        report.set("level", forecast.level);
        report.set("time_step", forecast.time_step());
        report.set("look/0", view.look_degrees.x);
        report.set("look/1", view.look_degrees.y);
        report.set("zoom", view.zoom);
        const float metres_per_pixel = earth_radius_metres / view.pixels_per_radius;
        report.set("time_lapse", particles.top_pixels_per_second() * metres_per_pixel / forecast.weather.speeds.most);
        report.list("probes");
        for (std::size_t i = 0; i < now.probes.size(); ++i) {
            const glm::vec2 wind = forecast.wind_at(now.probes[i]).value_or(glm::vec2(formats::no_data));
            report.set("probes/" + std::to_string(i) + "/u", wind.x);
            report.set("probes/" + std::to_string(i) + "/v", wind.y);
        }
    }

private:
    /// With y up, as MapView has it.
    static glm::vec2 cursor(const Frame& frame) {
        return {frame.input.mouse.x, static_cast<float>(frame.size.y) - frame.input.mouse.y};
    }

    void steer(const Frame& frame) {
        const std::optional<glm::dvec2> home = home_of(now.projection);
        const bool just_chosen = view.size.x > 0 && view.projection != now.projection;
        if (home && just_chosen && view.zoom <= 1.5f) now.look.reset();
        MapView whole(now.projection, now.look.value_or(home.value_or(west_pacific)), 1.0f, frame.size);
        if (!now.look) whole = framing(whole, forecast.weather.grid);
        if (now.zoom && view.projection != now.projection && view.zoom > 1.5f) {  // keep the scale of a close view
            now.zoom = std::max(1.0f, whole.zoom * view.pixels_per_radius / whole.pixels_per_radius);
        }
        view = MapView(now.projection, whole.look_degrees, now.zoom.value_or(whole.zoom), frame.size);
        const glm::vec2 drag = frame.input.drag * glm::vec2(1.0f, -1.0f);
        if (drag != glm::vec2(0.0f)) view = dragged(view, cursor(frame) - drag, cursor(frame));
        if (frame.input.wheel != 0.0f) view = zoomed(view, std::pow(1.2f, frame.input.wheel), cursor(frame));
        now.look = view.look_degrees;
        now.zoom = view.zoom;
    }

    void follow_settings(double seconds) {
        try {
            world.rebuild_for(now);
            if (now.play && forecast.last_step() > 0.0) {
                forecast.seek(std::fmod(forecast.time_step() + seconds * now.steps_per_second, forecast.last_step()));
            }
        } catch (const Error& error) {  // a shader is half edited, a method is missing, or a later field is damaged
            if (context.repeatable) throw;
            problem = error.what();
            now.play = false;
            now.projection = world.built.projection;
            now.choice = world.built.choice;
        }
    }

    void show(Forecast next) {
        forecast = std::move(next);
        now.level = forecast.level;
        now.overlay = forecast.overlay;
        problem.clear();
        world.stale = true;
    }

    Settings& now;
    Forecast forecast;
    MapView view;
    World world;
    double drawn_step = 0.0, last_seconds = 0.0;
    std::string problem;
};

int main(int argc, char** argv) {
    return run<WindMap, Settings>(argc, argv);
}
