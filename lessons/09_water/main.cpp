// 09 Water: living water over real terrain.
// The last step, with a camera that can travel, a read-out of the ground, and terrain of your own.
#include <iomanip>
#include <sstream>

#include "common/lesson.hpp"
#include "lessons/09_water/settings.hpp"
#include "lessons/planet/place_text.hpp"

bool wants_cove(const Settings& settings) {
    return settings.terrain.empty() && !settings.placement.centre_lon_lat && !settings.placement.side_metres;
}

ElevationFile first_file(const Settings& settings) {
    if (!settings.terrain.empty()) return {settings.terrain, settings.placement};
    if (settings.placement.black_white_metres) throw Error("--elevation describes a picture: name one with --terrain");
    return wants_cove(settings) ? shipped_file() : shipped_file(settings.placement);
}

class Water : public Lesson {
public:
    explicit Water(Settings& chosen)
        : now(chosen),
          file(first_file(now)),
          world(Land(make_island(file), now.gullies.value_or(now.terrain.empty() ? 1.0f : 0.0f))) {
        go_to(now.vantage, now.staging, !now.sun_bearing->given);
    }

    void load_shaders() override { world.load_shaders(); }

    void open(const Path& path) override {
        // The flags were meant for another file, but a bare picture cannot do without them.
        const ElevationFile opened(
            path, is_bare_picture(path) ? now.placement : Placement{.height_unit = now.placement.height_unit});
        Land land(make_island(opened), now.gullies.value_or(0.0f));
        land.load_shaders();
        world.land = std::move(land);
        file = opened;
        at_cove = false;
        go_to(Vantage::shore, {}, true);
    }

    void update(const Frame& frame) override {
        if (frame.input.pressed("1")) go_to(Vantage::shore, {stage.level_metres});
        if (frame.input.pressed("2")) go_to(Vantage::overview, {stage.level_metres});
        stage.camera.look.x += now.orbit_degrees_per_second * (frame.time - std::exchange(last_time, frame.time));
        stage.update(frame, island());
        flooding = frame.input.held("Up") || frame.input.held("Down");
        now.camera = stage.clear_camera(island(), now.waves.large_height_metres);
        now.level_metres = static_cast<float>(stage.level_metres);
        const glm::dvec2 east_north(stage.camera.target.x, -stage.camera.target.z);
        const double round = std::remainder(stage.camera.look.x - now.orbit_degrees_per_second * frame.time, 360.0);
        now.staging = {stage.level_metres, east_north, glm::dvec2(round, stage.camera.look.y), stage.camera.distance};
        read_out = frame.input.hovering ? describe_place(frame) : "";
    }

    void draw(const Frame& frame) override { world.draw(frame, now); }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (read_out.empty()) return;
        const glm::vec2 padding(8.0f * frame.pixel_ratio), half = overlay.measure(read_out) / 2.0f + padding;
        const glm::vec2 middle = glm::vec2(0.5f, 1.0f) * glm::vec2(frame.size) - glm::vec2(0.0f, 2.0f * half.y);
        const glm::vec4 shade(0.02f, 0.05f, 0.09f, 0.7f);
        overlay.rectangle(middle - half, middle + half, shade, shade);
        overlay.text(middle, read_out, glm::vec4(1.0f), glm::vec2(0.5f));
    }

    void add_rows(Panel& panel) override {
        const Range levels{island().lowest() - 10.0, island().highest() + 50.0};
        panel.slider("Water level", stage.level_metres, levels, "%.1f m");
        if (panel.button("Shore")) go_to(Vantage::shore, {stage.level_metres});
        if (panel.button("Overview", true)) go_to(Vantage::overview, {stage.level_metres});
    }

    void report(Report& report) const override {
        report.list("probes");
        for (std::size_t i = 0; i < now.probes.size(); ++i) {
            const double elevation = file.elevation_at(now.probes[i]).value_or(no_height);
            report.set("probes/" + std::to_string(i) + "/elevation", elevation);
        }
        report.set("water_level", stage.level_metres);
        report.set("side", file.side_metres());
        report.set("read_out", read_out);
    }

    bool busy() const override { return flooding; }

private:
    const Island& island() const { return world.land.island; }

    /// The steps' view of the cove fills any gaps in the wishes, but it is of no use at another water level.
    void go_to(Vantage vantage, Staging wishes, bool move_the_sun = false) {
        const Conditions cove;
        if (at_cove && !wishes.level_metres) wishes.level_metres = cove.level_metres;
        const bool as_prepared =
            at_cove && vantage == Vantage::shore && std::abs(*wishes.level_metres - cove.level_metres) < 2.0;
        if (as_prepared) {
            const glm::dvec2 target(cove.camera.target.x, -cove.camera.target.z);
            wishes.target_east_north = wishes.target_east_north.value_or(target);
            wishes.look_degrees = wishes.look_degrees.value_or(cove.camera.look);
            wishes.distance_metres = wishes.distance_metres.value_or(cove.camera.distance);
        }
        stage = make_stage(island(), wishes, vantage);
        if (move_the_sun && !as_prepared)
            now.sun_bearing_degrees = choose_sun_bearing(island(), stage, now.sun_height_degrees);
    }

    /// The place under the mouse. Where the drawn ground is made up, the file's own height is given too.
    std::string describe_place(const Frame& frame) const {
        const Scene scene = make_scene(frame, now.camera, now.level_metres, 1.0f);
        const glm::vec3 ray = scene.ray_from_screen * glm::vec4(frame.clip_from_pixel(frame.input.mouse), 0.0f, 1.0f);
        const auto point = island().hit(scene.eye, glm::normalize(ray), scene.level);
        if (!point) return "";
        const glm::dvec2 place = file.region().lon_lat_at({point->x, -point->z});
        std::ostringstream text;
        text << place_text(place, 5) << "    " << std::fixed << std::setprecision(1);
        const auto measured = file.elevation_at(place);
        if (!measured) return text.str() + "no data";
        const double drawn = island().height_at({point->x, point->z});
        text << "elevation " << drawn << " m";
        if (std::abs(drawn - *measured) > 1.0) text << " (" << *measured << " in the file)";
        if (drawn < stage.level_metres) text << "    depth " << stage.level_metres - drawn << " m";
        return text.str();
    }

    Settings& now;
    bool at_cove = wants_cove(now);
    ElevationFile file;
    World world;
    Stage stage;
    double last_time = 0.0;
    std::string read_out;
    bool flooding = false;
};

int main(int argc, char** argv) {
    return run<Water, Settings>(argc, argv);
}
