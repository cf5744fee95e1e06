// A lesson that makes the mistake named by --mistake, so that tests can read what the runner says about it.
#include <iostream>

#include "common/framebuffer.hpp"
#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"

struct Settings {
    std::string mistake = "none";
    void describe(Options& options) { options.add("mistake", mistake, "Which one to make"); }
};

class Mistakes : public Lesson {
public:
    explicit Mistakes(Settings& settings) : mistake(settings.mistake) {
        const float shift = mistake == "off-screen" ? 5.0f : 0.0f, mirror = mistake == "clockwise" ? -1.0f : 1.0f;
        triangle =
            Mesh(std::vector<SurfaceVertex>{{{shift - mirror, -1, 0}}, {{shift + mirror, -1, 0}}, {{shift, 1, 0}}},
                 mistake == "layout" ? Mesh::Layout{3, 2} : Mesh::Layout{3, 3, 2});
        const Image picture({4, 4}, mistake == "black" ? glm::u8vec4(0, 0, 0, 255) : glm::u8vec4(255));
        texture = Texture(picture, GL_RGBA8, {GL_LINEAR});
        if (mistake == "no-mipmaps") glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        if (mistake == "framebuffer") Framebuffer({1 << 20, 1}, GL_RGBA8).bind();
    }

    ~Mistakes() override {
        std::cerr << "context at destruction: " << (glIsTexture(texture) ? "alive" : "gone") << '\n';
    }

    void load_shaders() override { program = Program("05_textured_cube/moved.vert", "05_textured_cube/unlit.frag"); }

    void draw(const Frame&) override {
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(mistake == "depth" ? GL_GREATER : GL_LESS);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        program.use();
        program.set("clip_from_model", glm::mat4(1.0f));
        program.bind("picture", mistake == "no-texture" ? 0U : texture);

        if (mistake == "uniform") glUniform1f(glGetUniformLocation(program.name(), "pitcure"), 1.0f);
        if (mistake == "endless") {
            std::cerr << "stuck" << std::endl;
            for (volatile bool forever = true; forever;) {
            }
        }
        if (mistake == "depth-only") glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        if (mistake == "discard") glEnable(GL_RASTERIZER_DISCARD);
        for (const char* name : {"spare", "lamps[1].spare", "lamps[0].tint", "weights[2]"}) {
            if (mistake == "optimised-out") program.set(name, 1.0f);
        }
        if (mistake == "enum") glEnable(GL_TEXTURE_WRAP_S);
        if (mistake == "desktop-only") glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        if (mistake == "no-program") glUseProgram(0);
        if (mistake == "viewport") glViewport(0, 0, 0, 0);
        if (mistake == "no-vertex-array") {
            glBindVertexArray(0);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        } else {
            triangle.draw();
        }
    }

private:
    std::string mistake;
    Mesh triangle;
    Texture texture;
    Program program;
};

int main(int argc, char** argv) {
    return run<Mistakes, Settings>(argc, argv);
}
