// 10e Point shadows: a lamp shines every way, so its shadow map is a cube of six pictures.
// The fragment shader looks up a direction in it, instead of a place.
#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/shadow_map.hpp"
#include "lessons/10_lights_and_shadows/shapes.hpp"
#include "lessons/10_lights_and_shadows/studio.hpp"

constexpr int side = 512;
constexpr glm::vec2 near_far(0.01f, 2.0f);

class PointShadows : public Lesson {
public:
    PointShadows() {
        glGenTextures(1, cube.put());
        glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
        for (GLenum face = 0; face < 6; ++face) {
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_DEPTH_COMPONENT24, side, side, 0,
                         GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
        }
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        if (!context.es) glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);  // filter across the faces' edges, as ES always does

        glGenFramebuffers(1, framebuffer.put());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        const GLenum no_colour = GL_NONE;
        glDrawBuffers(1, &no_colour);
        glReadBuffer(no_colour);
    }

    void load_shaders() override {
        Program depths("10_lights_and_shadows/depth.vert", "10_lights_and_shadows/depth.frag");
        lit_program = Program("10_lights_and_shadows/surface.vert", "10_lights_and_shadows/step_lamp.frag");
        depth_program = std::move(depths);
    }

    void draw(const Frame& frame) override {
        const glm::vec3 lamp(0.05 + 0.1 * std::sin(0.7 * frame.time), 0.14, -0.06);
        const std::vector<glm::mat4> cameras = cube_clips_from_world(lamp, near_far);

        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, side, side);
        glEnable(GL_DEPTH_TEST);
        depth_program.use();
        for (GLenum face = 0; face < 6; ++face) {
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, cube, 0);
            glClear(GL_DEPTH_BUFFER_BIT);
            depth_program.set("clip_from_world", cameras[face]);
            for (const Prop& prop : studio.props) prop.draw_shape(depth_program);
        }

        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, frame.size.x, frame.size.y);
        lit_program.use();
        lit_program.bind("cube", cube, GL_TEXTURE_CUBE_MAP);
        lit_program.set("near_far", near_far);
        lit_program.set("lamp.position", lamp);
        lit_program.set("lamp.colour", glm::vec3(0.05f, 0.036f, 0.02f));
        studio.draw(lit_program, frame, studio_camera);

        // The bulb is left out of the map. A colour far above 1 makes it white even in the ambient light.
        Prop{"bulb", &ball, placed(lamp, 0.0f, 0.0f, glm::vec3(0.007f)), {.colour = glm::vec3(99.0f)}}.draw(
            lit_program);
    }

private:
    Studio studio;
    Mesh ball = make_ball(20);
    GlTexture cube;
    GlFramebuffer framebuffer;
    Program depth_program, lit_program;
};

int main(int argc, char** argv) {
    return run<PointShadows>(argc, argv);
}
