// 14 Tiled globe: the Earth from orbit to the ground, loaded piece by piece as the camera needs it.
// A quadtree chooses the detail, and everything is drawn relative to the eye.
#include <map>

#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/flight.hpp"
#include "lessons/14_tiled_globe/navigator.hpp"
#include "lessons/14_tiled_globe/sky.hpp"
#include "lessons/14_tiled_globe/squares.hpp"
#include "lessons/14_tiled_globe/tile_tree.hpp"
#include "lessons/planet/flight_clock.hpp"

struct Settings {
    Pose pose = places.front().pose;
    std::optional<Pose> fly_to;
    Path tiles;
    int layout = 0;
    Limits limits;
    Pyramid::Style style;
    double sun_bearing = 268.0, sun_height = 20.0;
    bool tour = false, borders = false, freeze = false;
    std::map<std::string, const Setting*> flags;

    bool given(const std::string& name) const { return flags.at(name)->given; }

    void describe(Options& options) {
        const auto add_place = [&](const char* name, auto& value, const char* help) {
            const auto read = [&value](const std::string& text) { value = destination(text); };
            options.settings.emplace_back(Setting{name, help, "NAME|LON,LAT", read, [] { return ""; }});
        };
        add_place("place", pose, "Start at orbit, mexico, rockies, valley, peak, summit, himalaya, or over a spot");
        add_place("fly-to", fly_to, "Fly from there to another such place");
        pose.describe(options);
        options.add("tour", tour, "Fly from place to place for ever");
        options.add("tiles", tiles, "A folder that gdal2tiles wrote, to lay over the globe");
        options.choose("layout", layout, formats::layout_names, "How its tiles are numbered").flag_only();
        options.add("error", limits.error_pixels, {0.5, 64, true}, "Split a tile when a texel covers this many pixels");
        options.add("cache", limits.tiles, {16, 2000, true}, "The most tiles in memory, at about 1 MB each");
        options.add("sun-bearing", sun_bearing, {0, 360}, "Degrees clockwise from north");
        options.add("sun-height", sun_height, {-10, 90}, "Degrees above the horizon");
        options.add("invent", style.invent, "Make up detail where the data runs out");
        options.add("skirts", style.skirts, "Close the cracks between tiles");
        options.add("borders", borders, "Show the tiles and their levels");
        options.add("freeze", freeze, "Keep the tiles that were chosen, and look at them from elsewhere");
        Navigator::describe(options);
        options.control("1 to 7", "fly to a place");
        options.control("B, F", "show the borders; freeze the culling");
        options.control("Drop a folder", "show those tiles");
        for (const Setting& setting : options.settings) flags[setting.name] = &setting;
    }
};

class TiledGlobe : public Lesson {
public:
    explicit TiledGlobe(Settings& chosen) : settings(chosen) {
        if (!settings.tiles.empty()) folder = std::make_shared<formats::TileFolder>(settings.tiles, settings.layout);
        start_afresh();
        if (!settings.given("place")) choose_first_view(settings.pose);
        if (settings.fly_to) flight = Flight(settings.pose, *settings.fly_to);
    }

    void load_shaders() override {
        plain = Program("14_tiled_globe/ground.vert", "14_tiled_globe/ground.frag");
        bordered = Program("14_tiled_globe/ground.vert", "14_tiled_globe/borders.frag");
        sky.load_shaders();
        squares.load_shaders();
    }

    void open(const Path& path) override {
        folder = std::make_shared<formats::TileFolder>(path, settings.layout);
        start_afresh();
        fly(over_folder());
    }

    void update(const Frame& frame) override {
        if (frame.input.pressed("B")) settings.borders = !settings.borders;
        if (frame.input.pressed("F")) settings.freeze = !settings.freeze;
        if (settings.style != style) start_afresh();
        if (!settings.freeze || !frozen) frozen = settings.pose;
        move_camera(frame);

        // With --frames, go round until all is loaded, so that the picture does not depend on the machine's speed.
        do {
            const View choosing = view_from(settings.freeze ? *frozen : settings.pose, frame);
            tree->update(choosing, settings.limits, context.repeatable);
        } while (context.repeatable && tree->loading());
        view = view_from(settings.pose, frame);
        most_drawn = std::max(most_drawn, tree->chosen().size());
    }

    void draw(const Frame& frame) override {
        const glm::dvec2 sun_degrees(settings.sun_bearing, settings.sun_height);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (settings.freeze) squares.draw(view, {});  // a dim globe, to stand for what has been culled
        if (!settings.freeze && view.pose.altitude_metres > 30e3) sky.draw_stars(view, frame.pixel_ratio);

        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        Program& program = settings.borders ? bordered : plain;
        program.use();
        // Depth is most exact when the near plane is as far off as the ground allows.
        program.set("clip_from_relative", glm::mat4(view.clip_from_relative(0.2 * clearance_metres())));
        set_air(program, view, sun_degrees);
        for (const Quarter& quarter : tree->chosen()) {
            program.set("centre_from_eye", glm::vec3(quarter.bounds().centre - view.eye));
            if (settings.borders) program.set("level_colour", level_colour(quarter.tile->id.level));
            program.bind("colours", quarter.tile->colours);
            program.bind("normals", quarter.tile->normals);
            quarter.tile->meshes[quarter.index].draw();
        }
        sky.draw_air(view, sun_degrees);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (settings.borders) draw_legend(frame, overlay, levels_drawn(), "Levels");
    }

    void add_rows(Panel& panel) override {
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (panel.button(places[index].name, index % 3 != 0)) fly(places[index].pose);
        }
        if (panel.field("Fly to LON,LAT", typed)) fly(destination(typed));
        panel.text(std::to_string(std::llround(clearance_metres())) + " m above the ground");
        panel.text(std::to_string(tree->chosen().size()) + " quarters drawn, " + std::to_string(tree->size()) +
                   " tiles in memory");
    }

    void report(Report& report) const override {
        int triangles = 0;
        for (const Quarter& quarter : tree->chosen()) triangles += quarter.tile->triangles[quarter.index];
        report.set("triangles", triangles);
        report.set("quarters/drawn", tree->chosen().size());
        report.set("quarters/most_drawn", most_drawn);
        report.set("tiles/in_memory", tree->size());
        report.set("tiles/loaded", tree->tiles_loaded());
        report.set("tiles/deepest_level", levels_drawn().empty() ? 0 : *levels_drawn().rbegin());
        report.set("camera/lon", view.pose.lon_lat.x);
        report.set("camera/lat", view.pose.lon_lat.y);
        report.set("camera/altitude", view.pose.altitude_metres);
        report.set("camera/above_ground", clearance_metres());
        report.set("camera/heading", view.pose.heading_degrees);
        report.set("camera/tilt", view.pose.tilt_degrees);
    }

    bool busy() const override { return (flight && flight_clock.ignores_pause()) || tree->loading(); }

private:
    void start_afresh() {
        pyramid = std::make_shared<Pyramid>(settings.style, folder);
        tree = std::make_unique<TileTree>(pyramid);
        style = settings.style;
    }

    /// Fills in what the flags have left unsaid.
    void choose_first_view(Pose& pose) const {
        const auto given = [&](const char* name) { return settings.given(name); };
        if (folder && !given("at")) {
            const Pose over = over_folder();
            pose.lon_lat = over.lon_lat;
            if (!given("altitude")) pose.altitude_metres = over.altitude_metres;
        } else if (std::ranges::none_of(std::array{"at", "altitude", "heading", "tilt"}, given)) {
            pose = destination("mexico");
        }
    }

    Pose over_folder() const {
        Pose pose{folder->middle_lon_lat(),
                  std::min(1.6 * wgs84_radius_metres * glm::radians(folder->span_degrees()), 14e6)};
        pose.altitude_metres += pyramid->surveyed_metres(pose.place());
        return pose;
    }

    void fly(const Pose& to) {
        flight = Flight(view.pose, to);
        flight_seconds = 0.0;
        flight_clock.take_off();
    }

    void move_camera(const Frame& frame) {
        const auto ground = [&](const Geodetic& place) { return tree->ground_metres(place); };
        if (const auto steered = navigator.steer(view_from(settings.pose, frame), frame.input, ground)) {
            settings.pose = *steered;
            settings.tour = false;
            flight.reset();
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (frame.input.pressed(std::to_string(index + 1))) fly(places[index].pose);
        }
        // A flight that the flags ask for began at time 0, so --start joins it part of the way along.
        flight_seconds = flight_seconds ? *flight_seconds + flight_clock.step(frame) : frame.time;
        const auto next_stop = [&] { return places[++tour_stops % places.size()].pose; };
        if (settings.tour && !flight) {
            flight = Flight(settings.pose, next_stop());
            if (frame.real_step > 0.0f) flight_seconds = 0.0;
        }
        if (!flight) return;
        while (settings.tour && *flight_seconds >= flight->duration_seconds()) {
            *flight_seconds -= flight->duration_seconds();
            flight = Flight(flight->pose_at(flight->duration_seconds()), next_stop());
        }
        settings.pose = flight->pose_at(*flight_seconds);
        if (*flight_seconds >= flight->duration_seconds()) flight.reset();
    }

    /// The view is lifted clear of the ground but the pose is not, as a finer tile may show the ground to be lower.
    View view_from(const Pose& pose, const Frame& frame) const {
        Pose lifted = pose;
        lifted.altitude_metres = std::max(pose.altitude_metres, tree->ground_metres(pose.place()) + 2.0);
        return {lifted, frame.size};
    }

    double clearance_metres() const { return view.pose.altitude_metres - tree->ground_metres(view.pose.place()); }

    std::set<int> levels_drawn() const {
        std::set<int> levels;
        for (const Quarter& quarter : tree->chosen()) levels.insert(quarter.tile->id.level);
        return levels;
    }

    Settings& settings;
    Pyramid::Style style;
    std::shared_ptr<formats::TileFolder> folder;
    std::shared_ptr<Pyramid> pyramid;
    std::unique_ptr<TileTree> tree;
    View view;
    Navigator navigator;
    std::optional<Pose> frozen;
    std::optional<Flight> flight;
    std::optional<double> flight_seconds;
    FlightClock flight_clock;
    std::size_t tour_stops = 0, most_drawn = 0;
    std::string typed;
    Sky sky;
    Squares squares;
    Program plain, bordered;
};

int main(int argc, char** argv) {
    return run<TiledGlobe, Settings>(argc, argv);
}
