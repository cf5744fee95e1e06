// Setting the stage: the water level, the camera and the sun, and how the mouse and keys move them.
#pragma once

#include "common/camera.hpp"
#include "lessons/09_water/landscape.hpp"
#include "lessons/09_water/settings.hpp"

/// A Staging with nothing left open.
struct Stage {
    double level_metres = 0.0;
    OrbitCamera camera;

    /// The camera's eye, lifted clear of the ground and the waves.
    glm::vec3 eye(const Landscape& land, float wave_height_metres) const;

    void update(const Frame& frame, const Landscape& land, double orbit_degrees_per_second);
};

/// Fills the gaps in `wishes` from a prepared view of the shore. Its camera is of no use at another water level.
Staging completed(Staging wishes, const Staging& prepared, Vantage vantage);

/// Follows the wishes, and chooses whatever they leave open.
Stage make_stage(const Landscape& land, const Staging& wishes, Vantage vantage);

/// A bearing for the sun that lights the view from one side, and does not leave it in a mountain's shadow.
double choose_sun_bearing(const Landscape& land, const Stage& stage, double sun_height_degrees);

/// The unit vector at a compass bearing and a height above the horizon.
glm::vec3 direction_at(double bearing_degrees, double height_degrees);
