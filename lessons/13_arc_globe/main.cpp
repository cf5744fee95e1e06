// 13 Arc globe: land made of dots, and real flights that draw themselves along great circles.
// It is step 13i, with a globe that coasts and spins, and routes from your own files.
#include <iostream>
#include <memory>
#include <utility>

#include "common/lesson.hpp"
#include "common/runner/font.hpp"
#include "lessons/13_arc_globe/spin.hpp"
#include "lessons/13_arc_globe/world.hpp"

struct Settings : Conditions {
    Path routes;
    bool skip_bad_rows = false;
    double spin = 3.0;
    const Setting *look_flag = nullptr, *distance_flag = nullptr;

    void describe(Options& options) {
        options.add("routes", routes, "Your own CSV or GeoJSON file");
        options.add("skip-bad-rows", skip_bad_rows, "Name each bad row and draw the rest, rather than stop");
        options.add("spin", spin, {-60, 60}, "Degrees a second, when left alone");
        camera.distances = {1.0002, 10.0};
        Conditions::describe(options);
        look_flag = &*std::ranges::find(options.settings, "look", &Setting::name);
        distance_flag = &*std::ranges::find(options.settings, "distance", &Setting::name);
        options.control("Point", "name a place or a route");
        options.control("Drop a file", "show those routes");
    }
};

/// The longitude and latitude from which most of the routes can be seen.
glm::dvec2 best_view(const formats::Network& network) {
    glm::dvec3 sum(0.0);
    for (const formats::Place& place : network.places)
        sum += static_cast<double>(place.routes) * direction_from_degrees(place.lon_lat);
    // From straight above, an arc is a flat line. Stand a little nearer the equator.
    return glm::degrees(glm::dvec2(std::atan2(sum.x, sum.z), 0.6 * std::atan2(sum.y, std::hypot(sum.x, sum.z))));
}

class ArcGlobe : public Lesson {
public:
    explicit ArcGlobe(Settings& chosen) : settings(chosen) {
        if (settings.routes.empty()) {
            world = std::make_unique<World>(us_flights(), city_ways());
            return;
        }
        const OrbitCamera asked = settings.camera;
        world = read_world(settings.routes);
        frame_routes();
        if (settings.look_flag->given) settings.camera.look = asked.look;
        if (settings.distance_flag->given) settings.camera.distance = asked.distance;
    }

    void load_shaders() override { world->load_shaders(); }

    void open(const Path& path) override {
        std::unique_ptr<World> opened = read_world(path);
        opened->load_shaders();
        world = std::move(opened);
        settings.routes = path;
        frame_routes();
    }

    void update(const Frame& frame) override {
        spin.update(settings.camera, frame, world->hovered() || close_up() ? 0.0 : settings.spin);
        Conditions now = static_cast<const Conditions&>(settings);
        now.look.height *= height_scale();
        if (close_up()) now.dots = 0;
        world->update(frame, now);
        world->point_at(frame, spin.coasting() && !now.hover ? std::nullopt : pointer_in(frame, now.hover));
    }

    void draw(const Frame& frame) override { world->draw(frame); }

    void annotate(const Frame& frame, Overlay& overlay) const override { world->annotate(frame, overlay); }

    void add_rows(Panel& panel) override {
        panel.text(std::to_string(network().routes.size()) + " routes");
        for (const std::string& row : network().bad_rows) panel.text("Skipped " + row);
    }

    bool busy() const override { return spin.coasting(); }

    void report(Report& report) const override {
        const std::optional<Subject> hovered = world->hovered();
        report.set("routes", network().routes.size());
        report.set("places", network().places.size());
        report.set("bad_rows", network().bad_rows.size());
        report.set("arcs_drawn", world->arcs_drawn());
        report.set("look/lon", settings.camera.look.x);
        report.set("look/lat", settings.camera.look.y);
        report.set("distance", settings.camera.distance);
        report.set("hovered/title", hovered ? title_of(*hovered) : "");
        report.set("hovered/detail", hovered ? detail_of(*hovered) : "");
    }

private:
    const formats::Network& network() const { return world->flights.network; }

    /// Your routes have the globe to themselves: the cities keep their pins, and lose their arcs.
    std::unique_ptr<World> read_world(const Path& path) const {
        using formats::BadRows;
        formats::Network own = formats::read_routes(path, settings.skip_bad_rows ? BadRows::skip : BadRows::refuse);
        for (const std::string& row : own.bad_rows) std::cerr << "skipped: " << to_text(path) << ", " << row << "\n";
        for (const formats::Place& place : own.places) check_letters(place.name);
        Fleet cities = city_ways();
        cities.network.routes.clear();
        return std::make_unique<World>(Fleet{std::move(own), pink, to_text(path.filename())}, std::move(cities));
    }

    /// Routes within one city or region are seen from close by, and others on the whole globe.
    void frame_routes() {
        const formats::Bounds bounds = formats::bounds_of(network());
        const bool local = bounds.radians < 0.1;
        settings.camera.look = local ? bounds.centre : best_view(network());
        settings.camera.distance = local ? 1.0 + std::max(5.0 * bounds.radians, 0.0002) : globe_camera({}).distance;
    }

    /// From this near, a dot of land is a blot, and the spin would carry the routes out of sight.
    bool close_up() const { return settings.camera.distance < 1.55; }

    /// Arcs and pins shrink as the camera comes down, so that they stay below it.
    float height_scale() const { return static_cast<float>(std::min(1.0, (settings.camera.distance - 1.0) / 0.55)); }

    Settings& settings;
    std::unique_ptr<World> world;
    Spin spin;
};

int main(int argc, char** argv) {
    return run<ArcGlobe, Settings>(argc, argv);
}
