// 14c Precision: a square paved with one-metre slabs, seen from 10 m. Measured from the Earth's centre, it falls apart.
#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/squares.hpp"

struct Settings {
    bool relative = true;

    void describe(Options& options) {
        options.add("relative", relative, "Measure the vertices from the square's middle, not from the Earth's centre");
    }
};

class Precision : public Lesson {
public:
    explicit Precision(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("14_tiled_globe/paving.vert", "14_tiled_globe/paving.frag"); }

    void update(const Frame& frame) override {
        const glm::dvec3 eye_metres(0.2 * std::sin(frame.time), -12.0, 10.0);  // sways gently from side to side
        const Geodetic eye = geodetic_from_ecef(square.ecef_from_enu(eye_metres));
        view = View({{eye.lon_degrees, eye.lat_degrees}, eye.height_metres, 0.0, 48.0}, frame.size);

        origin = settings.relative ? square.ecef_from_enu(glm::dvec3(0.0)) : glm::dvec3(0.0);
        std::vector<Vertex> vertices;
        for (const glm::vec2 uv : unit_grid(slabs, slabs)) {
            const glm::dvec2 metres = glm::dvec2(uv.x - 0.5, 0.5 - uv.y) * double{slabs};
            const glm::dvec3 position = square.ecef_from_enu({metres, 0.0});
            vertices.push_back({glm::vec3(position - origin), metres});  // doubles become floats here
        }
        paving.set_vertices(vertices);
    }

    void draw(const Frame&) override {
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        program.use();
        program.set("clip_from_relative", glm::mat4(view.clip_from_relative(1.0)));
        program.set("origin_from_eye", glm::vec3(origin - view.eye));  // and here
        program.set("colour", level_colour(settings.relative ? 2 : 5));
        paving.draw();
    }

private:
    struct Vertex {
        glm::vec3 from_origin;
        glm::vec2 paving_metres;
    };
    static constexpr int slabs = 10;

    Settings& settings;
    LocalFrame square{{-105.4856, 37.5775, 0.0}};
    glm::dvec3 origin{0.0};
    View view;
    Mesh paving{std::vector<Vertex>(), {3, 2}, grid_indices(slabs, slabs)};
    Program program;
};

int main(int argc, char** argv) {
    return run<Precision, Settings>(argc, argv);
}
