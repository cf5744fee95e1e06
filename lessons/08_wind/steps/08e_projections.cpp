// 08e Projections: six ways to flatten the sphere, and back again.
#include "common/lesson.hpp"
#include "lessons/08_wind/atlas.hpp"
#include "lessons/08_wind/steps/08e_world.hpp"

class WindMap : public Lesson {
public:
    explicit WindMap(Conditions& chosen) : now(chosen) {}

    void load_shaders() override {
        world.load_shaders(now);
        atlas.load_shaders();
    }

    void update(const Frame& frame) override {
        world.rebuild_for(now);
        const glm::vec2 turn = frame.input.drag * glm::vec2(-1.0f, 1.0f) / view.pixels_per_radius;
        const glm::dvec2 look = now.look.value_or(west_pacific) + glm::dvec2(glm::degrees(turn));
        const float zoom = now.zoom.value_or(1.0f) * std::pow(1.2f, frame.input.wheel);
        view = MapView(now.projection, look, zoom, frame.size);
        now.look = view.look_degrees;
        now.zoom = view.zoom;
    }

    void draw(const Frame& frame) override {
        if (now.atlas) return atlas.draw(view, weather);
        world.draw(frame, view, weather);
    }

private:
    Conditions& now;
    formats::WeatherFile file = shipped_file();
    Weather weather{file.wind("10 m", 0)};
    MapView view;
    World world;
    Atlas atlas;
};

int main(int argc, char** argv) {
    return run<WindMap, Conditions>(argc, argv);
}
