// 10 Lights and shadows: a still life with five materials, six kinds of light, three shadow maps and a lens flare.
// A frame draws what the lights see, then what the camera sees, and then what the lens adds.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/shadows.hpp"
#include "lessons/10_lights_and_shadows/shapes.hpp"
#include "lessons/10_lights_and_shadows/still_life.hpp"
#include "lessons/10_lights_and_shadows/switches.hpp"

struct Settings {
    OrbitCamera camera{.look = {0.0, 11.0},
                       .distance = 1.62,
                       .distances = {0.3, 4.0},
                       .field_of_view_degrees = 20.0,
                       .target = {0.03, 0.135, 0.0}};
    Lights lights;
    ShadowSettings shadows;
    Switches switches;
    float flare = 1.0f;
    std::optional<int> oversample;
    bool labels = true;

    void describe(Options& options) {
        lights.describe(options);
        options.add("flare", flare, {0, 4}, "The lens flare's brightness");
        shadows.describe(options);
        switches.describe(options);
        options.add("labels", labels, "Name the pears' materials");
        options.add("oversample", oversample, {1, 2}, "Pixels drawn along each one shown: 2 on a GPU, else 1")
            .flag_only();
        camera.describe(options);
    }
};

class LightsAndShadows : public Lesson {
public:
    explicit LightsAndShadows(Settings& chosen) : settings(chosen), lights(chosen.lights) {}

    void load_shaders() override {
        const std::string folder = "10_lights_and_shadows/";
        const auto surface = [&](const char* fragment) { return Program(folder + "prop.vert", folder + fragment); };
        Programs loaded{surface("direct.frag"), surface("baked.frag"), surface("baked_matt.frag"),
                        Program(folder + "lens.vert", folder + "lens.frag")};
        shadows = Shadows(settings.shadows, lights);
        programs = std::move(loaded);
    }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        // A narrow window gets a wider lens, so that the whole table stays in the picture.
        const float widening = std::max(1.0f, 1.75f / std::max(frame.aspect(), 1.0f));
        clip_from_world = perspective_for(frame, widening * settings.camera.field_of_view_degrees, 0.05, 8.0) *
                          settings.camera.view_from_world();
        props = still_life.arrange(lights);
        settings.switches.apply(props);

        const bool room = std::max(frame.size.x, frame.size.y) <= gl_integer(GL_MAX_TEXTURE_SIZE) / 2;
        const bool extras = context.high_quality && frame.pixel_ratio < 1.5f;
        const int scale = room ? settings.oversample.value_or(extras ? 2 : 1) : 1;
        if (photograph.size() != scale * frame.size) {
            const Sampling sampling{scale > 1 ? GLenum{GL_LINEAR} : GLenum{GL_NEAREST}};
            photograph = Framebuffer(scale * frame.size, GL_RGBA8, GL_DEPTH_COMPONENT24, sampling);
        }
    }

    void draw(const Frame& frame) override {
        glEnable(GL_DEPTH_TEST);
        shadows->update(props);
        const bool show_scene = settings.shadows.shown == ShadowSettings::Shown::scene;
        if (show_scene) draw_props(frame);

        bind_window(frame.size);
        glDisable(GL_DEPTH_TEST);
        show_scene ? draw_through_lens(frame) : shadows->show_map(frame.square_scale());
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (!settings.labels || settings.shadows.shown != ShadowSettings::Shown::scene) return;
        const auto pixel_of = [&](int pear) {
            const glm::vec4 clip = clip_from_world * glm::vec4(label_position(pear), 1.0f);
            return frame.pixel_from_clip(glm::vec2(clip) / std::max(clip.w, 1e-3f));
        };
        if (pixel_of(4).x - pixel_of(3).x < overlay.measure(material_labels[4]).x) return;  // they would overlap
        for (int pear = 0; pear < 5; ++pear) {
            const auto prop = std::ranges::find(props, prop_names[pear], &Prop::name);
            if (prop == props.end()) continue;
            const std::string& label = material_labels[static_cast<std::size_t>(prop->finish.material)];
            const glm::vec2 half_card = 0.5f * overlay.measure(label) + frame.pixel_ratio * glm::vec2(8.0f, 3.0f);
            const glm::vec4 card(0.1f, 0.08f, 0.06f, 0.8f);
            overlay.rectangle(pixel_of(pear) - half_card, pixel_of(pear) + half_card, card, card);
            overlay.text(pixel_of(pear), label, {0.96f, 0.9f, 0.78f, 1.0f}, {0.5f, 0.5f});
        }
    }

    void add_rows(Panel& panel) override { settings.switches.add_rows(panel); }

private:
    void draw_props(const Frame& frame) {
        photograph.bind();
        glClearColor(0.035f, 0.04f, 0.045f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_CULL_FACE);
        // The matt wall and table come last, so that the depth test spares them the pixels that other props hide.
        for (Program* program : {&programs.direct, &programs.baked, &programs.baked_matt}) {
            if (std::ranges::none_of(props, [&](const Prop& prop) { return program == &program_for(prop); })) continue;
            program->use();
            program->set("clip_from_world", clip_from_world);
            program->bind("grain", grain);
            lights.send(*program, frame.time);
            if (program == &programs.direct) shadows->send(*program);
            for (std::size_t i = 0; i < props.size(); ++i) {
                if (props[i].seen && program == &program_for(props[i])) draw_prop(*program, i);
            }
            glFlush();  // a software renderer can now fill these pixels while it prepares the next props
        }
        glDisable(GL_CULL_FACE);
    }

    Program& program_for(const Prop& prop) {
        if (settings.shadows.method == ShadowSettings::Method::direct) return programs.direct;
        return prop.finish.material == Material::lambert ? programs.baked_matt : programs.baked;
    }

    void draw_prop(Program& program, std::size_t index) {
        const Finish& finish = props[index].finish;
        if (&program != &programs.direct) program.bind("mask", shadows->mask(index));
        if (&program != &programs.baked_matt) {
            program.set("material", static_cast<int>(finish.material));
            program.set("gloss", finish.gloss);
            program.set("shininess", finish.shininess);
            program.set("eye", glm::vec3(settings.camera.eye()));
        }
        program.set("grain_colour", finish.grain_colour);
        program.set("grain_repeats", finish.grain_repeats);
        program.set("receives", props[index].receives ? 1.0f : 0.0f);
        props[index].draw(program);
    }

    void draw_through_lens(const Frame& frame) {
        const glm::vec3 flame = lights.flame_position(), eye = settings.camera.eye();
        programs.lens.use();
        programs.lens.bind("photograph", photograph.colour);
        programs.lens.bind("depths", photograph.depth);
        programs.lens.set("clip_from_world", clip_from_world);
        programs.lens.set("flame_front", flame + 0.025f * glm::normalize(eye - flame));
        programs.lens.set("flare_colour", 25.0f * settings.flare * lights.flame_colour(frame.time));
        programs.lens.set("square_scale", frame.square_scale());
        programs.lens.set("smoothing", photograph.size() == frame.size ? 0.36f : 0.0f);
        screen.draw();
    }

    struct Programs {
        Program direct, baked, baked_matt, lens;
    };

    Settings& settings;
    const Lights& lights;
    StillLife still_life;
    std::vector<Prop> props;
    glm::mat4 clip_from_world{1.0f};
    Texture grain = make_grain();
    std::optional<Shadows> shadows;
    Framebuffer photograph;
    Mesh screen = full_screen_triangle();
    Programs programs;
};

int main(int argc, char** argv) {
    return run<LightsAndShadows, Settings>(argc, argv);
}
