// Setting the stage: the water level, the camera and the sun, and how the mouse and keys move them.
#pragma once

#include "common/camera.hpp"
#include "lessons/09_water/island.hpp"

enum class Vantage { shore, overview };

/// What suits one terrain and not another. What is left empty is chosen when the terrain is opened.
struct Staging {
    std::optional<double> level_metres;
    std::optional<glm::dvec2> target_east_north, look_degrees;
    std::optional<double> distance_metres;
};

/// A Staging with nothing left open.
struct Stage {
    double level_metres = 0.0;
    OrbitCamera camera;

    /// The camera, lifted clear of the ground and the waves.
    OrbitCamera clear_camera(const Island& land, float wave_height_metres) const;

    void update(const Frame& frame, const Island& land);
};

/// Follows the wishes, and chooses whatever they leave open.
Stage make_stage(const Island& land, const Staging& wishes, Vantage vantage);

/// A bearing for the sun that lights the view from one side, and does not leave it in a mountain's shadow.
double choose_sun_bearing(const Island& land, const Stage& stage, double sun_height_degrees);
