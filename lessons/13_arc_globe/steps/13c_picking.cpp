// 13c Picking: point at a city to learn its name.
// The markers are drawn again, unseen, each in a colour that is its number, and one pixel is read back.
#include "common/lesson.hpp"
#include "lessons/13_arc_globe/cities.hpp"
#include "lessons/13_arc_globe/stage.hpp"

struct Settings {
    std::optional<glm::dvec2> hover;
    bool numbers = false;
    OrbitCamera camera = globe_camera({15.0, 20.0});

    void describe(Options& options) {
        options.add("hover", hover, {"X,Y", {0, 1e5}, {0, 1e5}}, "Act as if the pointer were on this pixel");
        options.add("numbers", numbers, "Show the colours that picking sees");
        camera.describe(options);
    }
};

class Picking : public Lesson {
public:
    explicit Picking(Settings& chosen) : settings(chosen), stage(chosen.camera) {
        std::vector<Marker> markers;
        markers.reserve(cities.size());
        for (const formats::Place& city : cities) {
            markers.push_back({direction_from_degrees(city.lon_lat), 3.0f, 0.0f, {0.08f, 0.55f, 1.0f, 1.0f}});
        }
        marker_mesh.set_instances(markers, Marker::layout);
    }

    void load_shaders() override {
        marker_program = Program("13_arc_globe/marker.vert", "13_arc_globe/marker.frag");
        pick_program = Program("13_arc_globe/marker.vert", "13_arc_globe/pick.frag");
        stage.load_shaders();
    }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        pointer = settings.hover ? glm::vec2(*settings.hover) : frame.input.mouse;

        one_pixel.bind();
        // Slide the whole frame across the target until the pointer's pixel lies on it. OpenGL counts rows upwards.
        glViewport(-pointer.x, pointer.y + 1 - frame.size.y, frame.size.x, frame.size.y);
        draw_numbers(frame);
        glm::u8vec4 bytes(0);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &bytes);
        name = bytes.a == 0 ? "" : cities.at(bytes.r | bytes.g << 8 | bytes.b << 16).name;
    }

    void draw(const Frame& frame) override {
        if (settings.numbers) return draw_numbers(frame);
        stage.begin(frame);
        stage.use(marker_program, frame);
        marker_program.set("picking", false);
        marker_mesh.draw(GL_TRIANGLE_STRIP);
        stage.finish(frame);
    }

    void annotate(const Frame&, Overlay& overlay) const override {
        overlay.text(pointer, name, glm::vec4(1.0f), {0.5f, 1.3f}, 1.5f);
    }

private:
    void draw_numbers(const Frame& frame) {
        glDisable(GL_BLEND);  // a blend of two numbers is a third, which means something else
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        stage.use(pick_program, frame);
        pick_program.set("picking", true);
        pick_program.set("kind", 1);
        marker_mesh.draw(GL_TRIANGLE_STRIP);
    }

    Settings& settings;
    Stage stage;
    std::vector<formats::Place> cities = read_cities().places;
    Mesh marker_mesh{square_corners, {2}};
    Framebuffer one_pixel{{1, 1}, GL_RGBA8, GL_DEPTH_COMPONENT24};
    Program marker_program, pick_program;
    glm::ivec2 pointer{0};
    std::string name;
};

int main(int argc, char** argv) {
    return run<Picking, Settings>(argc, argv);
}
