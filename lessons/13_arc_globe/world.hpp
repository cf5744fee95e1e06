// The whole picture. However many routes there are, each kind of shape is one draw call.
#pragma once

#include <array>
#include <utility>

#include "lessons/13_arc_globe/arcs.hpp"
#include "lessons/13_arc_globe/fleet.hpp"
#include "lessons/13_arc_globe/labels.hpp"
#include "lessons/13_arc_globe/picker.hpp"
#include "lessons/13_arc_globe/places.hpp"
#include "lessons/13_arc_globe/specks.hpp"
#include "lessons/13_arc_globe/turns.hpp"

struct Conditions {
    int dots = 56'000;
    bool cities = true;
    bool still = false;
    int at_once = 40;
    std::optional<glm::dvec2> hover;
    glm::dvec2 shift{0.0};
    ArcLook look;
    OrbitCamera camera = globe_camera({-46.0, 26.0});

    void describe(Options& options) {
        options.add("dots", dots, {0, 1e6}, "On the whole sphere, land and sea").slider({2000, 200'000, true});
        options.add("cities", cities, "Show the shipped cities");
        options.add("still", still, "Draw every route at once, and whole");
        options.add("at-once", at_once, {1, 1e6, true}, "How many routes are in flight").slider({1, 5000, true});
        options.add("hover", hover, {"X,Y", {0, 1e5}, {0, 1e5}}, "Act as if the pointer were on this pixel");
        options.add("shift", shift, {"RIGHT,UP", {-2, 2}, {-2, 2}}, "Slide the picture, in half frames").flag_only();
        look.describe(options);
        camera.describe(options);
    }
};

class World {
public:
    World(Fleet first, Fleet second) : flights(std::move(first)), cities(std::move(second)) {}

    void load_shaders() {
        stage.load_shaders();
        land.load_shaders();
        arcs.load_shaders();
        markers.load_shaders();
        rings.load_shaders();
        pins.load_shaders();
    }

    void update(const Frame& frame, const Conditions& conditions) {
        now = conditions;
        stage.aim(now.camera, frame, now.shift);
        land.scatter(ocean, now.dots);
        if (cities_marked != now.cities) mark_places();
        schedule(frame.time);
    }

    /// Call it after update.
    void point_at(const Frame& frame, std::optional<glm::ivec2> pixel) {
        pointer = pixel.value_or(glm::ivec2(0));
        const std::optional<Subject> before = std::exchange(subject, pixel ? pick(frame) : std::nullopt);
        if (subject != before) schedule(frame.time);
    }

    std::optional<Subject> hovered() const { return subject; }

    void annotate(const Frame& frame, Overlay& overlay) const {
        draw_legend(frame, overlay, fleets());
        if (subject) draw_card(frame, overlay, pointer, *subject);
    }

    void draw(const Frame& frame) {
        stage.begin(frame);
        land.draw(stage);
        markers.draw(stage);
        rings.draw(stage);
        pins.draw(stage, {.width_points = 1.0f, .height = now.look.height, .ribbon_points = 3.0f});
        ArcLook look = now.look;
        if (crowded()) look.ribbon_points = 0.5f * look.width_points + 0.5f;
        arcs.draw(stage, look);
        stage.finish(frame, highest());
    }

    std::size_t arcs_drawn() const { return arc_batch.instances.size(); }

    const Fleet flights, cities;

private:
    /// Those whose routes are shown.
    std::vector<const Fleet*> fleets() const {
        if (now.cities && !cities.network.routes.empty()) return {&flights, &cities};
        return {&flights};
    }

    /// In a crowd, nobody misses an arc's glow or sees its corners.
    bool crowded() const { return arcs_drawn() > 1000; }

    /// How far above the ground anything reaches.
    float highest() const {
        float height = 0.05f;  // room for step 13h's pins
        for (const Arc& arc : arc_batch.instances) height = std::max(height, arc.height);
        return height * now.look.height;
    }

    /// For each arc: just enough for the longest to look smooth.
    int segments() const {
        if (crowded()) return arcs_drawn() < 20'000 ? 16 : 8;
        float radians = 0.0f;
        for (const Arc& arc : arc_batch.instances) radians = std::max(radians, arc.radians);
        return static_cast<int>(std::clamp(std::sqrt(radians * stage.radius_pixels), 16.0f, 40.0f));
    }

    /// Makes the instances that stay the same from frame to frame.
    void mark_places() {
        cities_marked = now.cities;
        marker_batch = {};
        pin_batch = {};
        add_markers(flights, marker_batch);
        if (now.cities) {
            add_markers(cities, marker_batch);
            add_pins(cities, pin_batch);
        }
        markers.set(marker_batch.instances);
        pins.set(pin_batch.instances, 2);
    }

    /// Makes this frame's arcs.
    void schedule(double seconds) {
        arc_batch = {};
        std::vector<Marker> ring_list;
        for (const Fleet* fleet : fleets()) {
            if (now.still) {
                add_still_arcs(*fleet, arc_batch);
                continue;
            }
            const std::size_t at_once = fleet == &cities ? now.at_once * 3 / 2 : now.at_once;
            const std::vector<Turn> turns = turns_at(seconds, fleet->network.routes.size(), at_once);
            add_moving_arcs(*fleet, turns, arc_batch);
            add_pulses(*fleet, turns, ring_list);
        }
        if (subject) add_highlight(*subject, arc_batch, ring_list);
        rings.set(ring_list);
        arcs.set(arc_batch.instances, segments());
    }

    std::optional<Subject> pick(const Frame& frame) {
        picker.begin(frame, pointer);
        markers.draw_numbers(stage, 1);
        pins.draw_numbers(stage, now.look.height, 2);
        arcs.draw_numbers(stage, now.look.height, 3);
        const std::optional<Picked> picked = Picker::finish();
        if (!picked) return std::nullopt;
        const std::array by_kind{&marker_batch.subjects, &pin_batch.subjects, &arc_batch.subjects};
        return by_kind.at(picked->kind - 1)->at(picked->instance);
    }

    Conditions now;
    Image ocean = read_ocean();
    Stage stage;
    Specks land;
    Batch<Arc> arc_batch;
    Arcs arcs;
    std::optional<bool> cities_marked;  // what mark_places last saw
    Batch<Marker> marker_batch;
    Batch<Arc> pin_batch;
    Markers markers, rings;
    Arcs pins;
    Picker picker;
    glm::ivec2 pointer{0};
    std::optional<Subject> subject;  // under the pointer
};
