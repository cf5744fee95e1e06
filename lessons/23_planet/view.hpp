// What every layer of a frame must agree on: where the eye is, and when.
#pragma once

#include "common/camera.hpp"
#include "lessons/planet/air_view.hpp"
#include "lessons/planet/globe_camera.hpp"
#include "lessons/planet/sun.hpp"

struct View {
    GlobeCamera camera;
    double clearance_metres = 1.0;  ///< above whatever is underfoot
    Date date;
    double seconds = 0.0;
    glm::dvec3 to_sun = direction_from_degrees(subsolar_point(date));
    glm::mat4 clip_from_relative = camera.clip_from_relative(std::min(0.2 * clearance_metres, 5e5));

    /// The sine of the Sun's height, at the place under the eye.
    double sun_height() const { return glm::dot(world_from_local(camera.pose.place())[1], to_sun); }

    /// The air's shaders know only a ball, so the ellipsoid is stretched into one.
    AirView in_air(const Air& air) const {
        glm::dmat3 planet_from_world(air.ground_km / wgs84_radius_metres);
        planet_from_world[1][1] /= 1.0 - wgs84_flattening;
        return view_of_air(air, planet_from_world, camera.eye, to_sun);
    }
};
