// The whole picture. However many routes there are, each kind of shape is one draw call.
#pragma once

#include "lessons/13_arc_globe/fleet.hpp"
#include "lessons/13_arc_globe/specks.hpp"
#include "lessons/13_arc_globe/steps/13g_arcs.hpp"
#include "lessons/13_arc_globe/turns.hpp"

struct Conditions {
    int dots = 56'000;
    bool cities = true;
    bool still = false;
    int at_once = 40;
    ArcLook look;
    OrbitCamera camera = globe_camera({-46.0, 26.0});

    void describe(Options& options) {
        options.add("dots", dots, {0, 1e6}, "On the whole sphere, land and sea").slider({2000, 200'000, true});
        options.add("cities", cities, "Show the shipped cities");
        options.add("still", still, "Draw every route at once, and whole");
        options.add("at-once", at_once, {1, 1e6, true}, "How many routes are in flight").slider({1, 5000, true});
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
    }

    void update(const Frame& frame, const Conditions& conditions) {
        now = conditions;
        stage.aim(now.camera, frame);
        land.scatter(ocean, now.dots);
        schedule(frame.time);
    }

    void draw(const Frame& frame) {
        stage.begin(frame);
        land.draw(stage);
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

    /// Makes this frame's arcs.
    void schedule(double seconds) {
        arc_batch = {};
        for (const Fleet* fleet : fleets()) {
            if (now.still) {
                add_still_arcs(*fleet, arc_batch);
                continue;
            }
            const std::size_t at_once = fleet == &cities ? now.at_once * 3 / 2 : now.at_once;
            const std::vector<Turn> turns = turns_at(seconds, fleet->network.routes.size(), at_once);
            add_moving_arcs(*fleet, turns, arc_batch);
        }
        arcs.set(arc_batch.instances, segments());
    }

    Conditions now;
    Image ocean = read_ocean();
    Stage stage;
    Specks land;
    Batch<Arc> arc_batch;
    Arcs arcs;
};
