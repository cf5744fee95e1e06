#include "lessons/09_water/staging.hpp"

#include <algorithm>
#include <cmath>

#include "lessons/09_water/viewpoint.hpp"
#include "lessons/planet/daylight.hpp"

namespace {

void rest_target_on_surface(Stage& stage, const Island& land) {
    glm::dvec3& target = stage.camera.target;
    target = glm::clamp(target, -1.0 * land.side_metres(), 1.0 * land.side_metres());
    target.y = std::max<double>(land.height_at({target.x, target.z}), stage.level_metres);
}

/// Looks down on whatever stands above the water, or on the whole region if nothing does.
void frame_dry_land(Stage& stage, const Island& land) {
    glm::vec3 low(1e9f), high(-1e9f);
    for (int y = 0; y < land.nodes(); y += 8) {
        for (int x = 0; x < land.nodes(); x += 8) {
            const glm::vec3 position = land.position({x, y});
            if (position.y < stage.level_metres) continue;
            low = glm::min(low, position);
            high = glm::max(high, position);
        }
    }
    const bool any = low.x <= high.x;
    stage.camera.look = {20.0, 33.0};
    stage.camera.target = any ? (low + high) / 2.0f : glm::vec3(0.0f);
    stage.camera.distance =
        any ? std::max(0.88f * glm::distance(low, high), 0.1f * land.region_metres) : land.region_metres;
}

}  // namespace

OrbitCamera Stage::clear_camera(const Island& land, float wave_height_metres) const {
    const glm::vec3 eye = camera.eye();
    const float ground = land.height_at({eye.x, eye.z});
    const auto level = static_cast<float>(level_metres);
    const float over_trees = std::clamp(4.0f * (ground - level), 0.0f, std::min(30.0f, 0.02f * land.region_metres));
    OrbitCamera lifted = camera;
    lifted.target.y += std::max({eye.y, level + 1.0f + 2.0f * wave_height_metres, ground + 1.0f + over_trees}) - eye.y;
    return lifted;
}

void Stage::update(const Frame& frame, const Island& land) {
    camera.update(frame);
    camera.look.y = std::max(camera.look.y, 0.0);

    const glm::dvec2 travel = glm::dvec2(frame.input.right_drag) * camera.distance / static_cast<double>(frame.size.y);
    camera.target -= travel.x * direction_from_degrees({camera.look.x + 90.0, 0.0}) +
                     2.0 * travel.y * direction_from_degrees({camera.look.x, 0.0});

    if (frame.input.held("Up") != frame.input.held("Down")) {
        // Slowly near by, where every metre shows, and quickly from afar.
        const double relief = land.highest() - land.lowest() + 10.0;
        const double step = std::min(0.02 * camera.distance, 0.15 * relief) * frame.real_step;
        level_metres = frame.input.held("Up")
                           ? std::min(level_metres + step, std::max(level_metres, land.highest() + 50.0))
                           : std::max(level_metres - step, land.lowest() - 10.0);
    }
    rest_target_on_surface(*this, land);
}

Stage make_stage(const Island& land, const Staging& wishes, Vantage vantage) {
    Stage stage;
    // Any lower, and the sea would drain away from under the island's edges. Nothing is flooded either way.
    stage.level_metres = std::max(wishes.level_metres.value_or(choose_level(land)), land.lowest() - 10.0);
    OrbitCamera& camera = stage.camera;
    camera.field_of_view_degrees = 44.0;
    frame_dry_land(stage, land);
    if (vantage == Vantage::shore && !(wishes.target_east_north && wishes.look_degrees && wishes.distance_metres)) {
        if (const auto view = choose_viewpoint(land, static_cast<float>(stage.level_metres))) {
            // The target must lie on the water, so in a small bay the camera looks down more steeply.
            for (const double down_degrees : {2.0, 3.0, 5.0, 8.0, 14.0}) {
                camera.look = {-view->heading_degrees, down_degrees};
                camera.distance = (view->eye.y - stage.level_metres) / std::sin(glm::radians(down_degrees));
                camera.target = glm::dvec3(view->eye) - camera.distance * direction_from_degrees(camera.look);
                if (land.height_at({camera.target.x, camera.target.z}) < stage.level_metres) break;
            }
        }
    }
    if (wishes.target_east_north) camera.target = {wishes.target_east_north->x, 0.0, -wishes.target_east_north->y};
    camera.look = wishes.look_degrees.value_or(camera.look);
    camera.distance = wishes.distance_metres.value_or(camera.distance);
    camera.distances = {std::min(5.0, camera.distance), std::max(3.0 * land.region_metres, camera.distance)};
    rest_target_on_surface(stage, land);
    return stage;
}

double choose_sun_bearing(const Island& land, const Stage& stage, double sun_height_degrees) {
    const auto level = static_cast<float>(stage.level_metres);
    const glm::vec3 eye = stage.clear_camera(land, 0.0f).eye();
    const double heading = -stage.camera.look.x;
    if (stage.camera.look.y > 20.0) return glm::mod(heading + 30.0, 360.0);  // from above, its path on the water shows
    std::vector<glm::vec3> seen;
    for (int i = 0; i < 35; ++i) {
        const int across = i % 7 - 3, up = i / 7 - 1;
        const glm::vec3 ray = direction_at(heading + 9.0 * across, 4.0 * up - stage.camera.look.y);
        if (const auto point = land.hit(eye, ray, level)) seen.push_back(*point + glm::vec3(0.0f, 1.0f, 0.0f));
    }
    double best_turn = 0.0, best_score = -1e9;
    for (const double turn : {65.0, -65.0, 95.0, -95.0, 125.0, -125.0, 155.0, -155.0}) {
        const glm::vec3 to_sun = direction_at(heading + turn, sun_height_degrees);
        const auto lit = std::ranges::count_if(seen, [&](glm::vec3 point) { return !land.hit(point, to_sun, level); });
        const double score = static_cast<double>(lit) - std::abs(turn) / 25.0;  // light from behind the camera is flat
        if (score <= best_score) continue;
        best_score = score;
        best_turn = turn;
    }
    return glm::mod(heading + best_turn, 360.0);
}
