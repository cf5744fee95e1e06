// 13a Instanced dots: the land as thousands of copies of one square, in one draw call.
// One attribute moves on with each vertex, as usual. The other moves on with each copy.
#include "common/lesson.hpp"
#include "lessons/13_arc_globe/dots.hpp"
#include "lessons/13_arc_globe/stage.hpp"

struct Settings {
    int dots = 20'000;
    bool sea = false;
    OrbitCamera camera = globe_camera({15.0, 20.0});

    void describe(Options& options) {
        options.add("dots", dots, {1, 1e6}, "On the whole sphere, land and sea").flag_only();
        options.add("sea", sea, "Keep the dots that fall in the sea").flag_only();
        camera.describe(options);
    }
};

class InstancedDots : public Lesson {
public:
    explicit InstancedDots(Settings& chosen) : settings(chosen), stage(chosen.camera) {
        const Image ocean = settings.sea ? Image({1, 1}) : read_image(find_data("assets/earth/ocean.png"));
        const std::vector<glm::vec3> centres = land_dots(ocean, settings.dots);
        dot_count = static_cast<GLsizei>(centres.size());

        glGenVertexArrays(1, vertex_array.put());
        glBindVertexArray(vertex_array);

        glGenBuffers(1, corner_buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, corner_buffer);
        glBufferData(GL_ARRAY_BUFFER, 4 * sizeof(glm::vec2), square_corners.data(), GL_STATIC_DRAW);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);

        glGenBuffers(1, centre_buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, centre_buffer);
        glBufferData(GL_ARRAY_BUFFER, dot_count * GLsizeiptr{sizeof(glm::vec3)}, centres.data(), GL_STATIC_DRAW);
        glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(1);
        glVertexAttribDivisor(1, 1);  // attribute 1 moves on once for each instance
    }

    void load_shaders() override {
        program = Program("13_arc_globe/dot.vert", "13_arc_globe/dot.frag");
        stage.load_shaders();
    }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        stage.begin(frame);
        stage.use(program, frame);
        program.set("radius", dot_radius(settings.dots));
        glBindVertexArray(vertex_array);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, dot_count);
        stage.finish(frame);
    }

private:
    Settings& settings;
    Stage stage;
    GlVertexArray vertex_array;
    GlBuffer corner_buffer, centre_buffer;
    GLsizei dot_count = 0;
    Program program;
};

int main(int argc, char** argv) {
    return run<InstancedDots, Settings>(argc, argv);
}
