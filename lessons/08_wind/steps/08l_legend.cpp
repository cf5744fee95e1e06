// 08l Legend: colour bars, from the shaders' own palette compiled as C++.
#include "common/lesson.hpp"
#include "lessons/08_wind/legend.hpp"
#include "lessons/08_wind/steps/08k_world.hpp"

class WindMap : public Lesson {
public:
    explicit WindMap(Conditions& chosen) : now(chosen) {}

    void load_shaders() override { world.load_shaders(now); }

    void update(const Frame& frame) override {
        world.rebuild_for(now);
        const glm::vec2 turn = frame.input.drag * glm::vec2(-1.0f, 1.0f) / view.pixels_per_radius;
        const glm::dvec2 look = now.look.value_or(west_pacific) + glm::dvec2(glm::degrees(turn));
        const float zoom = now.zoom.value_or(1.0f) * std::pow(1.2f, frame.input.wheel);
        view = MapView(now.projection, look, zoom, frame.size);
        now.look = view.look_degrees;
        now.zoom = view.zoom;
    }

    void draw(const Frame& frame) override { world.draw(frame, view, weather, now.particles); }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        draw_legend(frame, overlay, {speed_key("10 m", weather.speeds, true)}, date);
    }

private:
    Conditions& now;
    formats::WeatherFile file = shipped_file();
    Weather weather{file.wind("10 m", 0)};
    std::string date = file.times("10 m").front();
    MapView view;
    World world;
};

int main(int argc, char** argv) {
    return run<WindMap, Conditions>(argc, argv);
}
