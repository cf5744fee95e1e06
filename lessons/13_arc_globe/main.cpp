// 13 Arc globe: land made of dots, and real flights that draw themselves along great circles.
// However many routes there are, each kind of shape is one instanced draw call.
#include <iostream>

#include "common/lesson.hpp"
#include "common/runner/font.hpp"
#include "lessons/13_arc_globe/dots.hpp"
#include "lessons/13_arc_globe/labels.hpp"
#include "lessons/13_arc_globe/picker.hpp"
#include "lessons/13_arc_globe/spin.hpp"

constexpr glm::vec3 pink(1.0f, 0.16f, 0.52f), blue(0.08f, 0.68f, 1.0f);
constexpr int city_arcs_at_once = 60;

struct Settings {
    Path routes;
    bool skip_bad_rows = false, cities = true, still = false;
    int dots = 56'000, at_once = 40;
    float width = 1.5f, height = 1.0f;
    double spin = 3.0;
    std::optional<glm::dvec2> hover;
    OrbitCamera camera = globe_camera({-46.0, 26.0});
    const Setting *look_flag = nullptr, *distance_flag = nullptr;

    void describe(Options& options) {
        options.add("routes", routes, "Your own CSV or GeoJSON file");
        options.add("skip-bad-rows", skip_bad_rows, "Name each bad row and draw the rest, rather than stop");
        options.add("cities", cities, "Mark the shipped cities");
        options.add("still", still, "Draw every route at once, and whole");
        options.add("at-once", at_once, {1, 1e6, true}, "How many routes are in flight").slider({1, 5000, true});
        options.add("dots", dots, {0, 1e6}, "On the whole sphere, land and sea").slider({2000, 200'000, true});
        options.add("width", width, {0.5, 8}, "Of the arcs, in points");
        options.add("height", height, {0, 1.5}, "How far the arcs rise: 0 lays them on the ground");
        options.add("spin", spin, {-60, 60}, "Degrees a second, when left alone");
        options.add("hover", hover, {"X,Y", {0, 1e5}, {0, 1e5}}, "Act as if the pointer were on this pixel");
        camera.describe(options);
        look_flag = &*std::ranges::find(options.settings, "look", &Setting::name);
        distance_flag = &*std::ranges::find(options.settings, "distance", &Setting::name);
        options.control("Point", "name a place or a route");
        options.control("Drop a file", "show those routes");
    }
};

class ArcGlobe : public Lesson {
public:
    explicit ArcGlobe(Settings& chosen) : settings(chosen), stage(chosen.camera) {
        if (settings.routes.empty()) {
            flights = {formats::read_routes(find_data("assets/places/flights.csv")), pink, "US airline routes, 2008",
                       " flights in 2008"};
        } else {
            const OrbitCamera asked = settings.camera;
            open(settings.routes);
            if (settings.look_flag->given) settings.camera.look = asked.look;
            if (settings.distance_flag->given) settings.camera.distance = asked.distance;
        }
    }

    void load_shaders() override {
        const auto load = [](const std::string& vertex, const std::string& fragment) {
            return Program("13_arc_globe/" + vertex + ".vert", "13_arc_globe/" + fragment + ".frag");
        };
        programs = {load("dot", "dot"), load("marker", "marker"), load("arc", "arc"), load("marker", "pick"),
                    load("arc", "pick")};
        stage.load_shaders();
    }

    void open(const Path& path) final {
        using formats::BadRows;
        Network network = formats::read_routes(path, settings.skip_bad_rows ? BadRows::skip : BadRows::refuse);
        for (const std::string& row : network.bad_rows)
            std::cerr << "skipped: " << to_text(path) << ", " << row << "\n";
        for (const auto& place : network.places) check_letters(place.name);
        flights = {std::move(network), pink, to_text(path.filename())};
        frame_routes();
        settings.routes = path;
        hovered.reset();
        built = {};
    }

    void update(const Frame& frame) override {
        spin.update(settings.camera, frame, hovered || close_up() ? 0.0 : settings.spin);
        if (built != Built{settings.dots, settings.cities}) build();
        land.set_instances(near_side(close_up() ? std::vector<glm::vec3>() : dots, settings.camera.eye()), {3},
                           GL_STREAM_DRAW);
        pointer = settings.hover ? glm::vec2(*settings.hover) : frame.input.mouse;
        schedule(frame);
        const bool pointing = settings.hover || (frame.input.hovering && !frame.input.down && !spin.coasting());
        const auto before = std::exchange(hovered, pointing ? pick(frame) : std::nullopt);
        if (hovered != before) schedule(frame);
    }

    void draw(const Frame& frame) override {
        stage.begin(frame);
        stage.use(programs.dot, frame);
        programs.dot.set("radius", dot_radius(std::max(settings.dots, 1)));
        land.draw(GL_TRIANGLE_STRIP);

        stage.use(programs.marker, frame);
        programs.marker.set("picking", false);
        marker_mesh.draw(GL_TRIANGLE_STRIP);
        ring_mesh.draw(GL_TRIANGLE_STRIP);

        stage.use(programs.arc, frame);
        programs.arc.set("height_scale", height_scale());
        programs.arc.set("trim_points", 2.0f);
        programs.arc.set("width_points", 1.0f);
        pin_mesh.draw(GL_TRIANGLE_STRIP);
        programs.arc.set("trim_points", crowded() ? 5.5f - 0.5f * settings.width : 0.0f);
        programs.arc.set("width_points", settings.width);
        arc_mesh.draw(GL_TRIANGLE_STRIP);
        stage.finish(frame);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        draw_legend(frame, overlay, fleets());
        if (hovered) draw_card(frame, overlay, pointer, *hovered);
    }

    void add_rows(Panel& panel) override {
        panel.text(std::to_string(flights.network.routes.size()) + " routes");
        for (const std::string& row : flights.network.bad_rows) panel.text("Skipped " + row);
    }

    bool busy() const override { return spin.coasting(); }

    void report(Report& report) const override {
        report.set("routes", flights.network.routes.size());
        report.set("places", flights.network.places.size());
        report.set("bad_rows", flights.network.bad_rows.size());
        report.set("arcs_drawn", arcs.instances.size());
        report.set("look/lon", settings.camera.look.x);
        report.set("look/lat", settings.camera.look.y);
        report.set("distance", settings.camera.distance);
        report.set("hovered/title", hovered ? hovered->title() : "");
        report.set("hovered/detail", hovered ? hovered->detail() : "");
    }

private:
    /// The real flights are all American, so arcs between cities fill the rest of the globe, until you bring your own.
    std::vector<const Fleet*> fleets() const {
        if (settings.cities && settings.routes.empty()) return {&flights, &cities};
        return {&flights};
    }

    /// Routes within one city or region are seen from close by, and others on the whole globe.
    void frame_routes() {
        const formats::Bounds bounds = formats::bounds_of(flights.network);
        const bool local = bounds.radians < 0.1;
        settings.camera.look = local ? bounds.centre : best_view(flights.network);
        settings.camera.distance = local ? 1.0 + std::max(5.0 * bounds.radians, 0.0002) : globe_camera({}).distance;
    }

    /// From this near, a dot of land is a blot, and the spin would carry the routes out of sight.
    bool close_up() const { return settings.camera.distance < 1.55; }

    /// Arcs and pins shrink as the camera comes down, so that they stay below it.
    float height_scale() const {
        return settings.height * static_cast<float>(std::min(1.0, (settings.camera.distance - 1.0) / 0.55));
    }

    /// In a crowd, nobody misses an arc's glow or sees its corners.
    bool crowded() const { return arcs.instances.size() > 1000; }

    /// Makes the instances that do not change from frame to frame.
    void build() {
        built = {settings.dots, settings.cities};
        dots = land_dots(ocean, settings.dots);
        markers = {};
        pins = {};
        add_markers(flights, markers);
        if (settings.cities) add_markers(cities, markers), add_pins(cities, pins);
        marker_mesh.set_instances(markers.instances, Marker::layout);
        pin_mesh.set_instances(pins.instances, Arc::layout);
    }

    /// Makes those that do.
    void schedule(const Frame& frame) {
        arcs = {};
        std::vector<Marker> rings;
        for (const Fleet* fleet : fleets()) {
            const std::size_t at_once = fleet == &cities ? city_arcs_at_once : settings.at_once;
            settings.still ? add_still_arcs(*fleet, arcs) : add_moving_arcs(*fleet, frame.time, at_once, arcs, rings);
        }
        if (hovered) add_highlight(*hovered, arcs, rings);
        arc_mesh.set_vertices(ribbon(!crowded() ? 40 : arcs.instances.size() < 20'000 ? 16 : 8));
        arc_mesh.set_instances(arcs.instances, Arc::layout, GL_STREAM_DRAW);
        ring_mesh.set_instances(rings, Marker::layout, GL_STREAM_DRAW);
    }

    std::optional<Subject> pick(const Frame& frame) {
        picker.begin(frame, pointer);
        stage.use(programs.pick_marker, frame);
        programs.pick_marker.set("picking", true);
        programs.pick_marker.set("kind", 1);
        marker_mesh.draw(GL_TRIANGLE_STRIP);

        stage.use(programs.pick_arc, frame);
        programs.pick_arc.set("height_scale", height_scale());
        programs.pick_arc.set("kind", 2);
        programs.pick_arc.set("trim_points", 0.0f);
        pin_mesh.draw(GL_TRIANGLE_STRIP);
        programs.pick_arc.set("kind", 3);
        arc_mesh.draw(GL_TRIANGLE_STRIP);

        const std::optional<Picked> picked = Picker::finish();
        if (!picked) return std::nullopt;
        return std::array{&markers.subjects, &pins.subjects, &arcs.subjects}.at(picked->kind - 1)->at(picked->instance);
    }

    using Built = std::pair<int, bool>;  // the settings that build() last saw

    Settings& settings;
    Image ocean = read_image(find_data("assets/earth/ocean.png"));
    Fleet flights, cities{read_cities(), blue, "Shortest ways between cities"};
    std::optional<Built> built;
    std::vector<glm::vec3> dots;
    Batch<Marker> markers;
    Batch<Arc> pins, arcs;

    Spin spin;
    glm::vec2 pointer{0.0f};
    std::optional<Subject> hovered;

    Stage stage;
    Picker picker;
    Mesh land{square_corners, {2}}, marker_mesh{square_corners, {2}}, ring_mesh{square_corners, {2}};
    Mesh pin_mesh{ribbon(2), {2, 2}}, arc_mesh{ribbon(1), {2, 2}};
    struct Programs {
        Program dot, marker, arc, pick_marker, pick_arc;
    } programs;
};

int main(int argc, char** argv) {
    return run<ArcGlobe, Settings>(argc, argv);
}
