// The solar system as the camera sees it. Doubles stop here: everything beyond is measured from the eye.
#pragma once

#include "common/runner/frame.hpp"
#include "lessons/07_solar_system/scale.hpp"

/// Astronomers put north along z; the sphere, the stars and the orbit camera put it along y.
constexpr glm::dmat3 z_up_from_y_up(0, 1, 0, 0, 0, 1, 1, 0, 0);

constexpr double field_of_view_degrees = 32.0;

/// Where a body appears in the frame, in pixels.
struct Disc {
    glm::vec2 centre;
    float radius;
    bool in_front;  ///< of the camera; if not, `centre` means nothing
};

struct View {
    Frame frame;
    Date date;
    Scale scale;
    glm::dvec3 eye_au{0.0};
    glm::dmat3 view_from_ecliptic{1.0};
    float closeness = 0.0f;  ///< 1 in a close-up of one body, falling to 0 as we back away
    /// From 0 to 1. In a close-up of the model the other planets shrink, or they would loom behind the subject.
    std::array<double, all_bodies.size()> shrunk{};

    double radius_au(Body body) const;

    /// Takes a place that is measured from the eye, so it only turns and projects.
    glm::mat4 clip_from_ecliptic() const;

    glm::dvec3 from_eye_au(Body body) const { return scale.centre_au(body, date) - eye_au; }
    glm::mat4 clip_from_model(Body body) const;
    /// For a billboard: a flat shape on the body's centre, with its y axis to the eye and this many pixels to a unit.
    glm::mat4 clip_from_billboard(Body body, float unit_pixels) const;
    glm::dmat3 ecliptic_from_billboard(Body body) const;
    /// A step through space, along the axes of the body's model and counted in the given unit.
    glm::vec3 in_model(Body body, glm::dvec3 step_au, double unit_au) const;

    /// The size of a pixel at a distance of 1.
    double pixel_angle() const;
    Disc disc(Body body) const;
    /// False if the whole globe is certainly outside the frame.
    bool may_show(Body body) const;
    std::array<Body, all_bodies.size()> furthest_first() const;
};
