// The solar system at one moment, as the camera sees it.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "lessons/07_solar_system/steps/07d_pose.hpp"
#include "lessons/07_solar_system/steps/07d_scale.hpp"

struct Viewpoint {
    Frame frame;
    Date date;
    Scale scale;
    Pose pose;

    double radius_au(Body body) const { return scale.radius_au(body); }

    /// It only turns and projects, as if the eye were at the origin.
    glm::mat4 clip_from_ecliptic() const {
        const glm::mat4 clip_from_view = perspective_for(frame, field_of_view_degrees, 0.1, 40.0);
        return clip_from_view * glm::mat4(pose.view_from_ecliptic());
    }

    glm::mat4 clip_from_model(Body body) const {
        const glm::vec3 from_eye = glm::vec3(scale.centre_au(body, date)) - glm::vec3(pose.eye_au());
        const glm::mat3 shape = glm::dmat3(radius_au(body));
        return clip_from_ecliptic() * glm::translate(glm::mat4(1.0f), from_eye) * glm::mat4(shape);
    }
};
