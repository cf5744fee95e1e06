// 08b Trails: the particles are drawn into a framebuffer of our own, which is never cleared.
#include "common/texture.hpp"
#include "lessons/08_wind/steps/cpu_particles.hpp"

class Trails : public Lesson {
public:
    void load_shaders() override {
        dot_program = Program("08_wind/steps/dot.vert", "08_wind/steps/colour.frag");
        fade_program = Program("include/full_screen.vert", "08_wind/steps/fade.frag");
        coasts.load_shaders();
    }

    void update(const Frame& frame) override {
        particles.move(frame.step);
        dots.set_vertices(particles.all, GL_STREAM_DRAW);
    }

    void draw(const Frame& frame) override {
        if (colours.size() != frame.size) make_framebuffer(frame.size);

        // First pass: each particle leaves its colour, and the time as its depth.
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glEnable(GL_DEPTH_TEST);  // without the test, depth is not written either
        glDepthFunc(GL_ALWAYS);
        dot_program.use();
        dot_program.set("map_scale", map_scale(frame));
        dot_program.set("stamp", stamp_of(frame.time));
        dots.draw(GL_POINTS);
        glDisable(GL_DEPTH_TEST);

        // Second pass: framebuffer 0 is the window, and what we drew is now two textures to read.
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        fade_program.use();
        fade_program.bind("colours", colours);
        fade_program.bind("stamps", stamps);
        fade_program.set("now", stamp_of(frame.time));
        fade_program.set("lasts", stamp_of(trail_seconds));
        screen.draw();

        coasts.draw(frame);
    }

private:
    void make_framebuffer(glm::ivec2 size) {
        colours = Texture(size, GL_RGBA8, nullptr, {GL_NEAREST});
        stamps = Texture(size, GL_DEPTH_COMPONENT32F, nullptr, {GL_NEAREST});

        glGenFramebuffers(1, framebuffer.put());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colours, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, stamps, 0);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error("this GPU cannot draw into these textures; try a smaller --size");
        }

        // A new texture holds whatever was in that memory before.
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    CpuParticles particles{10'000};
    Mesh dots{particles.all, {3, 1}};
    Mesh screen = full_screen_triangle();
    Program dot_program, fade_program;
    Texture colours, stamps;
    GlFramebuffer framebuffer;
    Coastlines coasts;
};

int main(int argc, char** argv) {
    return run<Trails>(argc, argv);
}
