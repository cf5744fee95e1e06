// 08 Wind: a million particles, blown round the Earth by real weather.
// The steps lead here. particles.cpp moves them, backdrop.cpp draws the map, and formats/wind/ opens the files.
#include "common/lesson.hpp"
#include "lessons/08_wind/backdrop.hpp"
#include "lessons/08_wind/legend.hpp"
#include "lessons/08_wind/settings.hpp"

class WindMap : public Lesson {
public:
    explicit WindMap(Settings& settings)
        : settings(settings),
          weather(std::make_shared<formats::WeatherFile>(
                      settings.wind.empty() ? std::vector{find_data("assets/wind/gfs.json")} : settings.wind),
                  settings.level, settings.overlay, settings.time_step) {
        if (settings.method == Settings::MethodChoice::compute && !context.compute) {
            throw Error("--method compute needs OpenGL 4.3, which " + context.renderer + " lacks; use --method points");
        }
    }

    void load_shaders() override {
        Particles built(wanted_method(), settings.projection);
        trails = Program("include/full_screen.vert", "08_wind/trails.frag");
        backdrop.load_shaders(settings.projection);
        particles = std::move(built);
        method = wanted_method();
        projection = settings.projection;
        problem.clear();
        fresh = true;
    }

    void update(const Frame& frame) override {
        if (frame.input.pressed("P")) {
            settings.projection =
                static_cast<Projection>((static_cast<std::size_t>(projection) + 1) % projection_names.size());
        }
        follow_settings(frame.time - last_seconds);
        last_seconds = frame.time;
        steer(frame);

        const bool moved = view != particles.view;
        if (fresh || moved || drawn_step != weather.time_step()) backdrop.redraw(view, weather, frame.pixel_ratio);
        // Trails are pixels, and belong to one view. In a new one they start again; briefly, to keep a drag smooth.
        if (fresh || moved || settings.particles != particles.settings) {
            particles.restart(settings.particles, view, weather, fresh ? 1.0f : 0.2f);
        } else {
            particles.advance(weather, frame.step);
        }
        fresh = false;
        drawn_step = weather.time_step();
    }

    void draw(const Frame&) override {
        trails.use();
        trails.bind("backdrop", backdrop.texture());
        particles.bind_trails(trails);
        screen.draw();
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (settings.legend) draw_legend(frame, overlay, weather);
        overlay.text(glm::vec2(frame.size) - 16.0f, problem, {1.0f, 0.6f, 0.5f, 1.0f}, {1.0f, 1.0f});
        const std::optional<glm::dvec2> place = view.degrees_at(cursor(frame));
        if (frame.input.hovering && !frame.input.down && place) draw_readout(frame, overlay, weather, *place);
    }

    void add_rows(Panel& panel) override {
        const auto choose = [&](const char* label, const std::string& chosen, std::vector<std::string> names) {
            int index = static_cast<int>(std::find(names.begin(), names.end(), chosen) - names.begin());
            if (index == std::ssize(names)) names.push_back(chosen);  // such as "temperature" for "2t"
            return panel.list(label, index, names) ? names.at(index) : chosen;
        };
        const std::string level = choose("Level", weather.level, weather.file->levels());
        const std::string overlay = choose("Overlay", weather.overlay, weather.file->overlays());
        if (level != weather.level || overlay != weather.overlay) {
            const auto last_step = static_cast<double>(weather.file->times(level).size() - 1);
            show(Weather(weather.file, level, overlay, std::min(weather.time_step(), last_step)));
        }
        if (weather.last_step() == 0.0) return;
        double step = weather.time_step();
        if (panel.slider("Time step", step, {0.0, weather.last_step()}, "%.1f")) weather.seek(step);
        panel.tick_box("Play", settings.play);
    }

    void open(const Path& path) override {
        show(Weather(std::make_shared<formats::WeatherFile>(path), "", "speed", 0.0));
        if (!weather.grid().wraps()) settings.look.reset();  // so that steer() frames the region
        settings.zoom.reset();
    }

    void report(Report& report) const override {
        report.set("particles", particles.streaks.size() + particles.dust.size());
        report.set("streaks", particles.streaks.size());
        report.set("method", std::string(method == Method::compute ? "compute" : "points"));
        report.set("level", weather.level);
        report.set("time_step", weather.time_step());
        report.set("look/0", view.look_degrees.x);
        report.set("look/1", view.look_degrees.y);
        report.set("zoom", view.zoom);
        report.set("time_lapse", particles.time_lapse(weather));
        report.list("probes");
        for (std::size_t i = 0; i < settings.probes.size(); ++i) {
            const glm::vec2 wind = weather.wind_at(settings.probes[i]).value_or(glm::vec2(formats::no_data));
            report.set("probes/" + std::to_string(i) + "/u", wind.x);
            report.set("probes/" + std::to_string(i) + "/v", wind.y);
        }
    }

private:
    Method wanted_method() const {
        return context.compute && settings.method != Settings::MethodChoice::points ? Method::compute : Method::points;
    }

    /// With y up, as MapView has it.
    static glm::vec2 cursor(const Frame& frame) {
        return {frame.input.mouse.x, static_cast<float>(frame.size.y) - frame.input.mouse.y};
    }

    void steer(const Frame& frame) {
        const glm::dvec2 west_pacific(140.0, 18.0);
        MapView whole(projection, settings.look.value_or(west_pacific), 1.0f, frame.size);
        if (!settings.look) whole = whole.framing(weather.grid());
        if (settings.zoom && view.projection != projection && view.zoom > 1.5f) {  // keep the scale of a close view
            settings.zoom = std::max(1.0f, whole.zoom * view.pixels_per_radius / whole.pixels_per_radius);
        }
        view = MapView(projection, whole.look_degrees, settings.zoom.value_or(whole.zoom), frame.size);
        const glm::vec2 drag = frame.input.drag * glm::vec2(1.0f, -1.0f);
        if (drag != glm::vec2(0.0f)) view = view.dragged(cursor(frame) - drag, cursor(frame));
        if (frame.input.wheel != 0.0f) view = view.zoomed(std::pow(1.2f, frame.input.wheel), cursor(frame));
        settings.look = view.look_degrees;
        settings.zoom = view.zoom;
    }

    void follow_settings(double seconds) {
        try {
            if (settings.projection != projection || wanted_method() != method) load_shaders();
            if (settings.play && weather.last_step() > 0.0) {
                weather.seek(std::fmod(weather.time_step() + seconds * settings.steps_per_second, weather.last_step()));
            }
        } catch (const Error& error) {  // a shader is half edited, or a later field is damaged
            if (context.repeatable) throw;
            problem = error.what();
            settings.play = false;
            settings.projection = projection;
            settings.method = method == Method::points ? Settings::MethodChoice::points : Settings::MethodChoice::best;
        }
    }

    void show(Weather next) {
        weather = std::move(next);
        settings.level = weather.level;
        settings.overlay = weather.overlay;
        problem.clear();
        fresh = true;
    }

    Settings& settings;
    Weather weather;
    MapView view;
    Backdrop backdrop;
    Particles particles;
    Program trails;
    Mesh screen = full_screen_triangle();

    Method method = Method::points;  // these two are built into the programs
    Projection projection = Projection::orthographic;
    bool fresh = true;  // nothing drawn so far is of any use
    double drawn_step = 0.0, last_seconds = 0.0;
    std::string problem;
};

int main(int argc, char** argv) {
    return run<WindMap, Settings>(argc, argv);
}
