// 10d Shadow map: draw the depths that the sun sees into a texture.
// Whatever is further from the sun than that texture says is in shadow.
#include <glm/gtc/matrix_transform.hpp>

#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/studio.hpp"

struct Settings {
    float bias_millimetres = 2.5f;
    int map_side = 1024;
    bool filter = true, show_map = false;
    OrbitCamera camera = studio_camera;

    void describe(Options& options) {
        options.add("bias", bias_millimetres, {0, 60, true}, "Millimetres: too few give acne, too many detach shadows");
        options.add("map-size", map_side, {16, 2048, true}, "Texels along the shadow map's side");
        options.add("filter", filter, "Blend the answers of the four nearest texels");
        options.add("show-map", show_map, "Show the shadow map itself");
        camera.describe(options);
    }
};

class SunShadows : public Lesson {
public:
    explicit SunShadows(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        Program depths("10_lights_and_shadows/depth.vert", "10_lights_and_shadows/depth.frag");
        Program lit("10_lights_and_shadows/surface.vert", "10_lights_and_shadows/step_sun.frag");
        view_program = Program("include/full_screen.vert", "10_lights_and_shadows/map_view.frag");
        depth_program = std::move(depths);
        lit_program = std::move(lit);
    }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        if (side != settings.map_side) make_map();
    }

    void draw(const Frame& frame) override {
        const glm::vec3 to_sun = direction_from_degrees({-60.0 + 12.0 * std::sin(0.4 * frame.time), 38.0});
        const glm::mat4 sun_clip_from_world = glm::ortho(-0.3f, 0.3f, -0.3f, 0.3f, 0.5f, 1.6f) *
                                              glm::lookAt(to_sun, glm::vec3(0.0f), glm::vec3(0.0f, 1.0f, 0.0f));

        // First, from the sun and into the map.
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, side, side);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        depth_program.use();
        depth_program.set("clip_from_world", sun_clip_from_world);
        for (const Prop& prop : studio.props) prop.draw_shape(depth_program);

        // Then from the eye and into the window, which is framebuffer 0.
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, frame.size.x, frame.size.y);
        if (settings.show_map) return show_map(frame);
        lit_program.use();
        lit_program.bind("map", map);
        read_as(GL_COMPARE_REF_TO_TEXTURE, settings.filter ? GL_LINEAR : GL_NEAREST);
        lit_program.set("sun_clip_from_world", sun_clip_from_world);
        lit_program.set("to_sun", to_sun);
        lit_program.set("bias_metres", 0.001f * settings.bias_millimetres);
        studio.draw(lit_program, frame, settings.camera);
    }

private:
    void make_map() {
        side = settings.map_side;
        glGenTextures(1, map.put());
        glBindTexture(GL_TEXTURE_2D, map);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                     nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

        glGenFramebuffers(1, framebuffer.put());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map, 0);
        const GLenum no_colour = GL_NONE;
        glDrawBuffers(1, &no_colour);
        glReadBuffer(no_colour);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error(context.renderer + " cannot draw into this shadow map; try a smaller --map-size");
        }
    }

    /// Says how shaders read the bound texture.
    static void read_as(GLint comparison, GLint filter) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, comparison);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    }

    void show_map(const Frame& frame) {
        glDisable(GL_DEPTH_TEST);
        view_program.use();
        view_program.bind("map", map);
        read_as(GL_NONE, GL_NEAREST);
        view_program.set("square_scale", frame.square_scale());
        view_program.set("near_far", glm::vec2(0.0f));  // the sun's camera is orthographic
        screen.draw();
    }

    Settings& settings;
    Studio studio;
    int side = 0;
    GlTexture map;
    GlFramebuffer framebuffer;
    Mesh screen = full_screen_triangle();
    Program depth_program, lit_program, view_program;
};

int main(int argc, char** argv) {
    return run<SunShadows, Settings>(argc, argv);
}
