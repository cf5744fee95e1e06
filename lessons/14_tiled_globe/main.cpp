// 14 Tiled globe: the Earth from orbit to the ground, loaded piece by piece as the camera needs it.
// It is step 14l with a panel, a tour, and your own maps.
#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/globe.hpp"
#include "lessons/14_tiled_globe/journey.hpp"
#include "lessons/planet/tiles/overview.hpp"

struct Settings : Conditions {
    OwnMapFlags maps;
    bool tour = false, freeze = false;
    std::map<std::string, const Setting*> flags;

    bool given(const std::string& name) const { return flags.at(name)->given; }

    void describe(Options& options) {
        Conditions::describe(options);
        options.add("tour", tour, "Fly from place to place for ever");
        maps.describe(options);
        options.add("freeze", freeze, "Keep the tiles that were chosen, and look at them from elsewhere");
        options.control("1 to 7", "fly to a place");
        options.control("B, F", "show the borders; freeze the culling");
        options.control("Drop a folder", "show those tiles");
        for (const Setting& setting : options.settings) flags[setting.name] = &setting;
    }
};

class TiledGlobe : public Lesson {
public:
    explicit TiledGlobe(Settings& chosen) : now(chosen) {
        const OwnMaps maps = now.maps.open();
        if (maps.colours || maps.heights) globe.stream = Globe::Stream(TileMaker{now.style, maps});
        const auto given = [&](const char* name) { return now.given(name); };
        if (maps.colours && !given("place") && !given("at")) {
            const GlobePose over = pose_over(*maps.colours);
            now.pose.lon_lat = over.lon_lat;
            if (!given("altitude")) now.pose.altitude_metres = over.altitude_metres;
        } else if (std::ranges::none_of(std::array{"place", "at", "altitude", "heading", "tilt"}, given)) {
            now.pose = place_named("mexico");
        }
        if (now.fly_to) journey.begin_with(GlobeFlight(now.pose, *now.fly_to));
        choosing.pose = seen_from = now.pose;
    }

    void load_shaders() override { globe.load_shaders(); }

    void open(const Path& path) override {
        const formats::TileMap folder(to_text(path), now.maps.layout);
        globe.stream = Globe::Stream(TileMaker{now.style, {folder, globe.stream.maker.own.heights}});
        now.maps.tiles = to_text(path);
        journey.fly(seen_from, pose_over(folder));
    }

    void update(const Frame& frame) override {
        if (frame.input.pressed("B")) now.borders = !now.borders;
        if (frame.input.pressed("F")) now.freeze = !now.freeze;
        move_camera(frame);

        const GlobePose choosing_from = now.freeze ? choosing.pose : now.pose;
        choosing = static_cast<const Conditions&>(now);
        choosing.pose = choosing_from;
        globe.update(frame, choosing);
        seen_from = globe.camera_at(now.pose, frame).pose;
        most_drawn = std::max(most_drawn, globe.stream.chosen.size());
    }

    void draw(const Frame& frame) override { globe.draw(frame, now); }
    bool busy() const override { return journey.ignores_pause() || globe.stream.loading(); }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        now.maps.annotate(frame, overlay);
        if (!now.borders) return;
        const glm::vec2 swatch = glm::vec2(22.0f, 20.0f) * frame.pixel_ratio;
        glm::vec2 corner(0.5f * swatch.x, static_cast<float>(frame.size.y) - 1.5f * swatch.y);
        overlay.text(corner - glm::vec2(0.0f, 0.2f * swatch.y), "Levels", glm::vec4(1.0f), {0.0f, 1.0f});
        for (const int level : levels_drawn()) {
            const glm::vec4 colour(0.75f * level_colour(level), 1.0f);
            overlay.rectangle(corner, corner + swatch, colour, colour);
            overlay.text(corner + 0.5f * swatch, std::to_string(level), glm::vec4(1.0f), glm::vec2(0.5f));
            corner.x += swatch.x;
        }
    }

    void add_rows(Panel& panel) override {
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (panel.button(places[index].first, index % 3 != 0)) journey.fly(seen_from, places[index].second);
        }
        if (panel.field("Fly to LON,LAT", typed)) journey.fly(seen_from, place_named(typed));
        panel.text(std::to_string(std::llround(clearance_metres())) + " m above the ground");
        panel.text(std::to_string(globe.stream.chosen.size()) + " quarters drawn, " +
                   std::to_string(globe.stream.size()) + " tiles in memory");
    }

    void report(Report& report) const override {
        std::size_t triangles = 0;
        for (const auto& quarter : globe.stream.chosen) triangles += quarter.tile->triangles[quarter.index];
        report.set("triangles", triangles);
        report.set("quarters/drawn", globe.stream.chosen.size());
        report.set("quarters/most_drawn", most_drawn);
        report.set("tiles/in_memory", globe.stream.size());
        report.set("tiles/loaded", globe.stream.arrivals);
        report.set("tiles/deepest_level", levels_drawn().empty() ? 0 : *levels_drawn().rbegin());
        report.set("camera/lon", seen_from.lon_lat.x);
        report.set("camera/lat", seen_from.lon_lat.y);
        report.set("camera/altitude", seen_from.altitude_metres);
        report.set("camera/above_ground", clearance_metres());
        report.set("camera/heading", seen_from.heading_degrees);
        report.set("camera/tilt", seen_from.tilt_degrees);
    }

private:
    void move_camera(const Frame& frame) {
        const auto ground = [&](const Geodetic& place) { return globe.ground_metres(place); };
        if (const auto steered = navigator.steer(globe.camera_at(now.pose, frame), frame.input, ground)) {
            now.pose = *steered;
            now.tour = false;
            journey.stop();
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (frame.input.pressed(std::to_string(index + 1))) journey.fly(seen_from, places[index].second);
        }
        now.pose = journey.advance(frame, now.pose, now.tour);
    }

    double clearance_metres() const { return seen_from.altitude_metres - globe.ground_metres(seen_from.place()); }

    std::set<int> levels_drawn() const {
        std::set<int> levels;
        for (const auto& quarter : globe.stream.chosen) levels.insert(quarter.tile->key.level);
        return levels;
    }

    Settings& now;
    Conditions choosing;  // the same, except that its pose stays behind when the tiles are frozen
    GlobePose seen_from;
    Globe globe;
    GlobeNavigator navigator;
    Journey journey;
    std::size_t most_drawn = 0;
    std::string typed;
};

int main(int argc, char** argv) {
    return run<TiledGlobe, Settings>(argc, argv);
}
