// 08c GPU particles: a vertex shader moves them, and transform feedback keeps the result.
#include "common/framebuffer.hpp"
#include "lessons/08_wind/field_texture.hpp"
#include "lessons/08_wind/steps/flat_map.hpp"

constexpr int particle_count = 16'000;
constexpr float top_speed = 25.0f;

struct Settings {
    float trail = trail_seconds;

    void describe(Options& options) { options.add("trail", trail, {0.05, 10, true}, "How many seconds a trail lasts"); }
};

class GpuParticles : public Lesson {
public:
    explicit GpuParticles(const Settings& chosen) : settings(chosen) {
        const formats::Wind field = shipped_wind();
        wind = FieldTexture({&field.east, &field.north}, 0.0f, top_speed);

        for (GlBuffer* buffer : {&newest, &spare}) {
            glGenBuffers(1, buffer->put());
            glBindBuffer(GL_ARRAY_BUFFER, *buffer);
            glBufferData(GL_ARRAY_BUFFER, particle_count * sizeof(glm::vec3), nullptr, GL_DYNAMIC_COPY);
        }
        glGenVertexArrays(1, vertex_array.put());
    }

    void load_shaders() override {
        // Program hands the last argument to glTransformFeedbackVaryings, which must be called before linking.
        move_program = Program("08_wind/steps/move.vert", "08_wind/steps/colour.frag", {"moved"});
        fade_program = Program("include/full_screen.vert", "08_wind/steps/fade.frag");
        coasts.load_shaders();
    }

    void update(const Frame& frame) override {
        if (trails.size() != frame.size) {
            trails = Framebuffer(frame.size, GL_RGBA8, GL_DEPTH_COMPONENT32F);
            trails.bind();
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        }
        trails.bind();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_ALWAYS);
        move_and_draw(frame);
        glDisable(GL_DEPTH_TEST);
    }

    void draw(const Frame& frame) override {
        fade_program.use();
        fade_program.bind("colours", trails.colour);
        fade_program.bind("stamps", trails.depth);
        fade_program.set("now", stamp_of(frame.time));
        fade_program.set("lasts", stamp_of(settings.trail));
        screen.draw();
        coasts.draw(frame);
    }

private:
    void move_and_draw(const Frame& frame) {
        const auto lives_now = static_cast<float>(frame.time / lifetime_seconds);
        move_program.use();
        wind.bind(move_program, "wind");
        move_program.set("top_speed", top_speed);
        move_program.set("radians_per_speed", frame.step * time_lapse / earth_radius_metres);
        move_program.set("lives", glm::vec2(std::exchange(lives_before, lives_now), lives_now));
        move_program.set("map_scale", map_scale(frame));
        move_program.set("stamp", stamp_of(frame.time));

        glBindVertexArray(vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, newest);  // read from one buffer...
        glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, spare);  // ...and write to the other

        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 0, particle_count);
        glEndTransformFeedback();

        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
        std::swap(newest, spare);
    }

    const Settings& settings;
    FieldTexture wind;
    GlBuffer newest, spare;
    GlVertexArray vertex_array;
    float lives_before = -2.0f;  // a lifetime ago and more, so that the first step gives birth to every particle
    Framebuffer trails;
    Mesh screen = full_screen_triangle();
    Program move_program, fade_program;
    Coastlines coasts;
};

int main(int argc, char** argv) {
    return run<GpuParticles, Settings>(argc, argv);
}
