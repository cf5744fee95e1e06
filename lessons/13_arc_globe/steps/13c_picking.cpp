// 13c Picking: point at a city to learn its name.
// The markers are drawn again, unseen, each in a colour that is its number, and one pixel is read back.
#include "common/lesson.hpp"
#include "formats/routes/routes.hpp"
#include "lessons/13_arc_globe/picker.hpp"
#include "lessons/13_arc_globe/steps/13a_land.hpp"
#include "lessons/13_arc_globe/steps/13b_arcs.hpp"
#include "lessons/13_arc_globe/steps/13c_markers.hpp"

struct Settings {
    int dots = 20'000;
    bool sea = false;
    glm::dvec2 from{-118.41, 33.94}, to{-0.45, 51.47};  // Los Angeles and London
    ArcLook look{.width_points = 4.0f};
    int segments = 40;
    std::optional<glm::dvec2> hover;
    bool numbers = false;
    OrbitCamera camera = globe_camera({-46.0, 26.0});

    void describe(Options& options) {
        options.add("dots", dots, {1, 1e6}, "On the whole sphere, land and sea").flag_only();
        options.add("sea", sea, "Keep the dots that fall in the sea").flag_only();
        options.add("from", from, longitude_latitude, "Where the arc starts");
        options.add("to", to, longitude_latitude, "Where it ends");
        look.describe(options);
        options.add("segments", segments, {2, 100}, "The straight pieces that it is made of");
        options.add("hover", hover, {"X,Y", {0, 1e5}, {0, 1e5}}, "Act as if the pointer were on this pixel");
        options.add("numbers", numbers, "Show the colours that picking sees");
        camera.describe(options);
    }
};

class ArcGlobe : public Lesson {
public:
    explicit ArcGlobe(Settings& chosen) : settings(chosen) {
        const Image ocean = settings.sea ? Image({1, 1}) : read_ocean();
        land.scatter(ocean, settings.dots);

        std::vector<Marker> spots(cities.size());
        for (std::size_t i = 0; i < cities.size(); ++i)
            spots[i] = {direction_from_degrees(cities[i].lon_lat), 3.0f, 0.0f, {0.08f, 0.68f, 1.0f, 1.0f}};
        markers.set(spots);
    }

    void load_shaders() override {
        stage.load_shaders();
        land.load_shaders();
        arcs.load_shaders();
        markers.load_shaders();
    }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        stage.aim(settings.camera, frame);
        arcs.set({make_arc(settings.from, settings.to, {1.0f, 0.16f, 0.52f, 1.0f})}, settings.segments);

        name.clear();
        pointer = pointer_in(frame, settings.hover);
        if (!pointer) return;
        picker.begin(frame, *pointer);
        markers.draw_numbers(stage, 1);
        if (const auto picked = Picker::finish()) name = cities.at(picked->instance).name;
    }

    void draw(const Frame& frame) override {
        if (settings.numbers) {
            Picker::clear();
            markers.draw_numbers(stage, 1);
            return;
        }
        stage.begin(frame);
        land.draw(stage);
        markers.draw(stage);
        arcs.draw(stage, settings.look);
        stage.finish(frame);
    }

    void annotate(const Frame&, Overlay& overlay) const override {
        if (pointer) overlay.text(*pointer, name, glm::vec4(1.0f), {0.5f, 1.3f}, 1.5f);
    }

private:
    Settings& settings;
    Stage stage;
    Land land;
    Arcs arcs;
    std::vector<formats::Place> cities = formats::read_places(find_data("assets/places/cities.csv"));
    Markers markers;
    Picker picker;
    std::optional<glm::ivec2> pointer;
    std::string name;
};

int main(int argc, char** argv) {
    return run<ArcGlobe, Settings>(argc, argv);
}
