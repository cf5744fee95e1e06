// 14c Precision: a square paved with one-metre slabs, seen from 10 m. Measured from the Earth's centre, it falls apart.
// Starts afresh.
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/planet/globe_camera.hpp"
#include "lessons/render/grid.hpp"

struct Settings {
    bool relative = true;
    int bits = 23;

    void describe(Options& options) {
        options.add("relative", relative, "Measure the vertices from the square's middle, not from the Earth's centre");
        options.add("bits", bits, {8, 23},
                    "Binary digits in the fragment shader: highp has 23, and mediump may have 10");
    }
};

class Precision : public Lesson {
public:
    explicit Precision(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("14_tiled_globe/paving.vert", "14_tiled_globe/paving.frag"); }

    void update(const Frame& frame) override {
        const Geodetic eye = geodetic_from_world(beside_square({0.2 * std::sin(frame.time), 10.0, 12.0}));
        camera = GlobeCamera{{{eye.lon_degrees, eye.lat_degrees}, eye.height_metres, 0.0, 48.0}, frame.size};

        origin = settings.relative ? world_from_geodetic(square) : glm::dvec3(0.0);
        std::vector<Vertex> vertices;
        for (const glm::vec2 uv : grid_points(slabs, slabs)) {
            const glm::dvec2 metres = (glm::dvec2(uv) - 0.5) * double{slabs};
            const glm::dvec3 position = beside_square({metres.x, 0.0, metres.y});
            vertices.push_back({glm::vec3(position - origin), metres + 200.0});  // doubles become floats here
        }
        paving.set_vertices(vertices);
    }

    void draw(const Frame&) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        program.use();
        program.set("clip_from_relative", camera.clip_from_relative(1.0));
        program.set("origin_from_eye", glm::vec3(origin - camera.eye));  // and here
        program.set("bits", settings.bits);
        paving.draw();
    }

private:
    struct Vertex {
        glm::vec3 from_origin;
        glm::vec2 paving_metres;
    };
    static constexpr int slabs = 10;
    static constexpr Geodetic square{-105.4856, 37.5775, 0.0};

    static glm::dvec3 beside_square(const glm::dvec3& east_up_south) {
        return world_from_geodetic(square) + world_from_local(square) * east_up_south;
    }

    Settings& settings;
    glm::dvec3 origin{0.0};
    GlobeCamera camera;
    Mesh paving{std::vector<Vertex>(), {3, 2}, grid_indices(slabs, slabs)};
    Program program;
};

int main(int argc, char** argv) {
    return run<Precision, Settings>(argc, argv);
}
