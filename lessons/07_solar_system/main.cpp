// 07 Solar system: the Sun, the planets and the Moon, as they stand on any date from 1800 to 2050.
// Places are worked out in doubles, measured from the eye, and drawn from the furthest to the nearest.
#include <cctype>

#include "common/framebuffer.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/07_solar_system/labels.hpp"
#include "lessons/07_solar_system/settings.hpp"
#include "lessons/07_solar_system/shapes.hpp"
#include "lessons/planet/sphere.hpp"
#include "lessons/planet/stars.hpp"

class SolarSystem : public Lesson {
public:
    explicit SolarSystem(Settings& chosen) : settings(chosen), pilot(chosen.aim) {}

    void load_shaders() override {
        programs = Programs();
        stars.load_shaders();
    }

    void update(const Frame& frame) override {
        take_input(frame.input);
        const double days = settings.days_per_second * (frame.time - view.frame.time);
        settings.date = settings.date.plus_seconds((settings.reverse ? -days : days) * 86400.0);
        view = pilot.update(frame, settings.date, settings.scale);
    }

    void draw(const Frame& frame) override {
        if (picture.size() != frame.size) picture = Framebuffer(frame.size, GL_SRGB8_ALPHA8, GL_DEPTH_COMPONENT24);
        picture.bind();
        glClearColor(0.0006f, 0.0009f, 0.0022f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const glm::mat4 ecliptic_from_sky(ecliptic_from_equator() * z_up_from_y_up);
        stars.draw(view.clip_from_ecliptic() * ecliptic_from_sky, frame.pixel_ratio, true);

        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // new light, plus the old light that it does not hide
        for (const Body body : view.furthest_first()) {
            glDisable(GL_DEPTH_TEST);
            draw_glow(body);
            glEnable(GL_DEPTH_TEST);
            draw_globe(body);
            if (body == Saturn) draw_rings();
        }
        if (settings.orbits) draw_orbits();
        glDisable(GL_BLEND);
        glDisable(GL_DEPTH_TEST);

        bind_window(frame.size);
        programs.show.use();
        programs.show.bind("picture", picture.colour);
        whole_screen.draw();
    }

    void annotate(const Frame&, Overlay& overlay) const override {
        if (!settings.labels) return;
        draw_labels(view, overlay);
        draw_caption(view, settings.aim, overlay);
    }

    void add_rows(Panel& panel) override {
        if (panel.button("Now")) settings.date = Date::now();
        if (panel.button("Overview", true)) settings.aim.focus = Aim::overview;
    }

    void report(Report& report) const override {
        report.set("date", view.date.text());
        for (const Body body : all_bodies) {
            if (body == Sun) continue;
            const glm::dvec3 position = position_au(body, view.date) * (body == Moon ? km_per_au : 1.0);
            const std::string key = "bodies/" + std::string(facts(body).name) + "/";
            for (int axis = 0; axis < 3; ++axis) report.set(key + std::to_string(axis), position[axis]);
        }
        report.set("focus", settings.aim.name());
    }

    bool busy() const override { return pilot.ignores_pause(); }

private:
    void take_input(const Input& input) {
        const std::optional<Body> clicked = input.clicked ? body_at(view, input.mouse) : std::nullopt;
        for (const Body body : all_bodies) {
            if (body == clicked || input.pressed(std::to_string(body))) settings.aim.focus = body;
        }
        if (input.pressed("O")) settings.aim.focus = Aim::overview;
        if (input.pressed("N")) settings.date = Date::now();
        if (input.pressed("R")) settings.reverse = !settings.reverse;
        double& rate = settings.days_per_second;
        if (input.pressed("Up")) rate = std::clamp(rate * 3.0, 1.0 / 86400.0, Settings::rates.most);
        if (input.pressed("Down")) rate /= 3.0;
    }

    /// Uses the program, and tells it where the eye is. Shaders work in the model, where all numbers are modest.
    void place(Program& program, Body body) const {
        program.use();
        program.set("clip_from_model", view.clip_from_model(body));
        program.set("squash", glm::vec3(1.0, 1.0 - facts(body).flattening, 1.0));
        program.set("eye", view.in_model(body, -view.from_eye_au(body), view.radius_au(body)));
    }

    /// Light and shadow follow the true sizes and places, so that phases are real at any scale.
    glm::vec3 truly_from(Body body, Body other) const {
        const glm::dvec3 step_au = true_scale.centre_au(other, view.date) - true_scale.centre_au(body, view.date);
        return view.in_model(body, step_au, true_scale.radius_au(body));
    }

    void draw_globe(Body body) {
        const float radius_pixels = view.disc(body).radius;
        if (radius_pixels < 0.7f || !view.may_show(body)) return;
        if (maps[body] == 0) load_maps(body);

        Program& program = programs.for_globe(body);
        place(program, body);
        program.set("pixel_size", 1.0f / radius_pixels);
        program.bind("map", maps[body]);
        if (body != Sun) {
            program.set("sun", truly_from(body, Sun));
            program.set("air", facts(body).air);
            program.set("exposure", std::lerp(1.75f, 1.35f, view.closeness));
            program.set("fill", std::lerp(0.07f, 0.003f, view.closeness));
        }
        if (body == Earth || body == Moon) {
            const Body partner = body == Earth ? Moon : Earth;
            const double radius = facts(partner).radius_km / facts(body).radius_km;
            const double sun_angle = true_scale.radius_au(Sun) / glm::length(position_au(Earth, view.date));
            program.set("partner", glm::vec4(truly_from(body, partner), radius));
            program.set("sun_angle", static_cast<float>(sun_angle));
        }
        if (body == Earth) {
            program.bind("clouds", clouds);
            program.bind("night", night);
            program.bind("ocean", ocean);
        }
        if (body == Saturn) bind_rings(program);

        glEnable(GL_CULL_FACE);
        (radius_pixels < 60.0f ? coarse_sphere : fine_sphere).draw();
        glDisable(GL_CULL_FACE);
    }

    void load_maps(Body body) {
        const auto load = [](const std::string& name, GLenum format) {
            return Texture(read_image(find_data("assets/" + name)), format, map_sampling);
        };
        std::string name = facts(body).name;
        name[0] = static_cast<char>(std::tolower(name[0]));
        maps[body] = load("planets/" + name + ".jpg", GL_SRGB8_ALPHA8);
        if (body != Earth) return;
        clouds = load("earth/clouds.jpg", GL_R8);
        night = load("earth/night.jpg", GL_R8);
        ocean = load("earth/ocean.png", GL_R8);
    }

    void bind_rings(Program& program) const {
        program.bind("rings", rings_picture);
        program.set("rings_span", glm::vec2(rings_inner, rings_outer));
    }

    void draw_rings() {
        place(programs.rings, Saturn);
        programs.rings.set("sun", truly_from(Saturn, Sun));
        bind_rings(programs.rings);
        glDepthFunc(GL_ALWAYS);  // the shader hides the part behind the planet, and with a smooth edge
        rings.draw(GL_TRIANGLE_STRIP);
        glDepthFunc(GL_LESS);
    }

    void draw_glow(Body body) {
        const float radius_pixels = view.disc(body).radius, point = view.frame.pixel_ratio;
        const auto face_the_eye = [&](Program& program, float unit_pixels) {
            program.use();
            program.set("clip_from_model", view.clip_from_billboard(body, unit_pixels));
        };
        if (body == Sun) {
            const float reach = std::lerp(16.0f, 4.5f, view.closeness);  // in radii of the Sun
            face_the_eye(programs.corona, reach * std::max(radius_pixels, 4.0f * point));
            programs.corona.set("reach", reach);
            disc.draw(GL_TRIANGLE_STRIP);
        } else if (radius_pixels < 2.0f * point) {
            face_the_eye(programs.dot, 4.5f * point);
            programs.dot.set("tint", (facts(body).colour + 0.3f) * std::min(2.0f - radius_pixels / point, 1.0f));
            disc.draw(GL_TRIANGLE_STRIP);
        } else if (facts(body).flattening < 0.01) {  // a round halo would not fit the giants
            const glm::dvec3 to_sun = -glm::normalize(true_scale.centre_au(body, view.date));
            face_the_eye(programs.halo, radius_pixels);
            programs.halo.set("tint", facts(body).air);
            programs.halo.set("to_sun", glm::vec3(glm::transpose(view.ecliptic_from_billboard(body)) * to_sun));
            halo.draw(GL_TRIANGLE_STRIP);
        }
    }

    void draw_orbits() {
        Program& program = programs.orbit;
        program.use();
        program.set("clip_from_ecliptic", view.clip_from_ecliptic());
        program.set("half_width", static_cast<float>(1.35 * view.frame.pixel_ratio * view.pixel_angle()));
        glDepthMask(GL_FALSE);  // a line can be hidden, but hides nothing
        for (const Body body : all_bodies) {
            const float strength = std::lerp(1.0f, body == Moon ? 0.15f : 0.0f, view.closeness);
            if (body == Sun || strength == 0.0f) continue;
            program.set("tint", facts(body).colour * strength);
            program.set("clearance", body == Saturn ? rings_outer : 1.15f);
            ribbon.set_vertices(orbit_ribbon(view, body), GL_STREAM_DRAW);
            ribbon.draw(GL_TRIANGLE_STRIP);
        }
        glDepthMask(GL_TRUE);
    }

    struct Programs {
        static Program load(const std::string& vertex, const std::string& fragment) {
            return {"07_solar_system/" + vertex + ".vert", "07_solar_system/" + fragment + ".frag"};
        }
        Program sun = load("body", "sun"), planet = load("body", "planet"), earth = load("body", "earth");
        Program moon = load("body", "moon"), saturn = load("body", "saturn"), rings = load("flat", "rings");
        Program corona = load("flat", "corona"), halo = load("flat", "halo"), dot = load("flat", "dot");
        Program orbit = load("orbit", "orbit"), show{"include/full_screen.vert", "07_solar_system/show.frag"};

        Program& for_globe(Body body) {
            return body == Sun ? sun : body == Earth ? earth : body == Moon ? moon : body == Saturn ? saturn : planet;
        }
    };

    Settings& settings;
    Pilot pilot;
    View view;

    Programs programs;
    Framebuffer picture;
    Stars stars;
    std::array<Texture, all_bodies.size()> maps;
    Texture clouds, night, ocean;
    Texture rings_picture{read_image(find_data("assets/planets/saturn_rings.png"))};
    Mesh coarse_sphere = make_sphere(32), fine_sphere = make_sphere(112);
    Mesh rings = make_ring(rings_inner, rings_outer), halo = make_ring(0.97f, 1.06f), disc = make_ring(0.0f, 1.0f);
    Mesh ribbon{std::vector<RibbonVertex>(), {3, 3, 3}}, whole_screen = full_screen_triangle();
};

int main(int argc, char** argv) {
    return run<SolarSystem, Settings>(argc, argv);
}
