// Where the sun is, and the other uniforms of daylight.glsl.
#pragma once

#include "common/program.hpp"
#include "lessons/planet/daylight.hpp"
#include "lessons/planet/globe_camera.hpp"

inline void set_daylight(Program& program, const GlobeCamera& camera, double sun_bearing, double sun_height) {
    const double climb = 0.4 * glm::smoothstep(2e5, 12e6, camera.pose.altitude_metres);
    const glm::dvec3 local_sun = direction_at(sun_bearing, glm::mix(sun_height, 90.0, climb));
    program.set("to_sun", glm::vec3(world_from_local(camera.pose.place()) * local_sun));
    program.set("eye_metres", glm::vec3(camera.eye));
    program.set("air_height", 0.00133f);
    program.set("air_amount", 2.2f);
}
