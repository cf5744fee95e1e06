// 09 Water: living water over real terrain, fast without a GPU.
// What stands still is baked into textures, which leaves each frame with little to do but the waves.
#include <iomanip>
#include <sstream>

#include "common/lesson.hpp"
#include "lessons/09_water/sea.hpp"

/// An open elevation file, and all that is made from it.
struct Terrain {
    Terrain(const Path& path, const Placement& placement, float gullies)
        : file(path, placement), region(file.region()), land(make_landscape(file, gullies)), mesh(land) {}

    ElevationFile file;
    Region region;
    Landscape land;
    LandMesh mesh;
};

/// With no terrain asked for: the Sierra Blanca in Colorado, flooded to a cove under Mount Lindsey.
const Staging cove{3345.0, glm::dvec2(3805.0, -3362.0), glm::dvec2(5.0, 2.0), 258.0, 64.0};

bool wants_cove(const Settings& settings) {
    return settings.terrain.empty() && !settings.placement.centre_lon_lat && !settings.placement.side_metres;
}

Terrain first_terrain(const Settings& settings) {
    const Placement sierra_blanca{glm::dvec2(-105.485, 37.59), 22000.0, {}};
    if (!settings.terrain.empty()) return {settings.terrain, settings.placement, settings.gullies.value_or(0.0f)};
    if (settings.placement.black_white_metres) throw Error("--elevation describes a picture: name one with --terrain");
    return {find_data("assets/terrain/blanca_peak.png"), wants_cove(settings) ? sierra_blanca : settings.placement,
            settings.gullies.value_or(1.0f)};
}

class Water : public Lesson {
public:
    explicit Water(Settings& chosen) : settings(chosen), at_cove(wants_cove(chosen)), terrain(first_terrain(chosen)) {
        go_to(settings.vantage, settings.staging);
    }

    void load_shaders() override {
        backdrop.load_shaders();
        sea.load_shaders();
    }

    void open(const Path& path) override {
        // The flags were meant for another file, but a bare picture cannot do without them.
        terrain =
            Terrain(path, is_bare_picture(path) ? settings.placement : Placement{}, settings.gullies.value_or(0.0f));
        at_cove = false;
        maps.forget();
        backdrop.forget();
        go_to(Vantage::shore, {});
    }

    void update(const Frame& frame) override {
        if (frame.input.pressed("1")) go_to(Vantage::shore, here());
        if (frame.input.pressed("2")) go_to(Vantage::overview, here());
        stage.update(frame, terrain.land, settings.orbit_degrees_per_second);
        flooding = frame.input.held("Up") || frame.input.held("Down");
        scene = make_scene(frame, terrain.land, stage, settings);
        read_out = frame.input.hovering ? describe_place(frame.clip_from_pixel(frame.input.mouse)) : "";
    }

    void draw(const Frame& frame) override {
        // These two do nothing unless the sun, the water level or the camera has moved.
        maps.update(terrain.land, scene.to_sun, scene.level);
        backdrop.update(frame.size, scene, terrain.land, terrain.mesh, maps, settings);

        // The backdrop marks its pixels in the depth buffer, and the water is worked out only for the rest.
        bind_window(frame.size);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
        backdrop.show();
        sea.draw(frame, scene, maps, backdrop, settings);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (read_out.empty()) return;
        const glm::vec2 padding(8.0f * frame.pixel_ratio), half = overlay.measure(read_out) / 2.0f + padding;
        const glm::vec2 middle = glm::vec2(0.5f, 1.0f) * glm::vec2(frame.size) - glm::vec2(0.0f, 2.0f * half.y);
        const glm::vec4 shade(0.02f, 0.05f, 0.09f, 0.7f);
        overlay.rectangle(middle - half, middle + half, shade, shade);
        overlay.text(middle, read_out, glm::vec4(1.0f), glm::vec2(0.5f));
    }

    void add_rows(Panel& panel) override {
        panel.slider("Water level", stage.level_metres, {terrain.land.lowest() - 10.0, terrain.land.highest() + 50.0},
                     "%.1f m");
        if (panel.button("Shore")) go_to(Vantage::shore, here());
        if (panel.button("Overview", true)) go_to(Vantage::overview, here());
    }

    void report(Report& report) const override {
        report.list("probes");
        for (std::size_t i = 0; i < settings.probes.size(); ++i) {
            report.set("probes/" + std::to_string(i) + "/elevation",
                       terrain.file.elevation_at(settings.probes[i]).value_or(no_height));
        }
        report.set("water_level", stage.level_metres);
        report.set("side", terrain.region.side_metres());
        report.set("land_triangles", backdrop.land_triangles);
        report.set("read_out", read_out);
    }

    bool busy() const override { return flooding; }

private:
    /// The water and the sun as they are, with the camera left open.
    Staging here() const { return {stage.level_metres, {}, {}, {}, settings.staging.sun_bearing_degrees}; }

    void go_to(Vantage vantage, Staging wishes) {
        if (at_cove) wishes = completed(wishes, cove, vantage);
        stage = make_stage(terrain.land, wishes, vantage);
        settings.staging.sun_bearing_degrees =
            wishes.sun_bearing_degrees ? *wishes.sun_bearing_degrees
                                       : choose_sun_bearing(terrain.land, stage, settings.sun_height_degrees);
    }

    /// The place under a point of the screen. Where the drawn ground is made up, the file's own height is given too.
    std::string describe_place(glm::vec2 screen) const {
        const auto point = terrain.land.hit(scene.eye, scene.ray_through(screen), scene.level);
        if (!point) return "";
        const glm::dvec2 place = terrain.region.lon_lat_at({point->x, -point->z});
        std::ostringstream text;
        text << std::fixed << std::setprecision(5) << std::abs(place.y) << (place.y < 0.0 ? "°S  " : "°N  ")
             << std::abs(place.x) << (place.x < 0.0 ? "°W    " : "°E    ") << std::setprecision(1);
        const auto measured = terrain.file.elevation_at(place);
        if (!measured) return text.str() + "no data";
        const double drawn = terrain.land.height_at({point->x, point->z});
        text << "elevation " << drawn << " m";
        if (std::abs(drawn - *measured) > 1.0) text << " (" << *measured << " in the file)";
        if (drawn < stage.level_metres) text << "    depth " << stage.level_metres - drawn << " m";
        return text.str();
    }

    Settings& settings;
    bool at_cove;
    Terrain terrain;
    Stage stage;
    Scene scene;
    Maps maps;
    Backdrop backdrop;
    Sea sea;
    std::string read_out;
    bool flooding = false;
};

int main(int argc, char** argv) {
    return run<Water, Settings>(argc, argv);
}
