#include "lessons/planet/geodesy.hpp"

#include <cmath>

namespace {

constexpr double eccentricity_squared = wgs84_flattening * (2.0 - wgs84_flattening);

/// How far the normal runs from the surface to the polar axis.
double normal_length_metres(double sin_lat) {
    return wgs84_radius_metres / std::sqrt(1.0 - eccentricity_squared * sin_lat * sin_lat);
}

glm::dvec3 world_from_ecef(const glm::dvec3& ecef) {
    return {ecef.y, ecef.z, ecef.x};
}

}  // namespace

glm::dvec3 ecef_from_geodetic(const Geodetic& place) {
    const double lon = glm::radians(place.lon_degrees);
    const double lat = glm::radians(place.lat_degrees);
    const double normal = normal_length_metres(std::sin(lat));
    const double from_axis = (normal + place.height_metres) * std::cos(lat);
    return {from_axis * std::cos(lon), from_axis * std::sin(lon),
            (normal * (1.0 - eccentricity_squared) + place.height_metres) * std::sin(lat)};
}

Geodetic geodetic_from_ecef(const glm::dvec3& ecef_metres) {
    const double from_axis = std::hypot(ecef_metres.x, ecef_metres.y);
    // The normal meets the polar axis below the centre. Each round finds that point 150 times more exactly.
    double below_centre = eccentricity_squared * ecef_metres.z;
    double normal = 0.0;
    double along_normal = 0.0;
    for (int round = 0; round < 7; ++round) {
        const double rise = ecef_metres.z + below_centre;
        along_normal = std::sqrt(from_axis * from_axis + rise * rise);
        const double sin_lat = along_normal > 0.0 ? rise / along_normal : 0.0;
        normal = normal_length_metres(sin_lat);
        below_centre = eccentricity_squared * normal * sin_lat;
    }
    return {glm::degrees(std::atan2(ecef_metres.y, ecef_metres.x)),
            glm::degrees(std::atan2(ecef_metres.z + below_centre, from_axis)), along_normal - normal};
}

glm::dmat3 ecef_from_enu_axes(const Geodetic& place) {
    const double lon = glm::radians(place.lon_degrees);
    const double lat = glm::radians(place.lat_degrees);
    const glm::dvec3 east(-std::sin(lon), std::cos(lon), 0.0);
    const glm::dvec3 up(std::cos(lat) * std::cos(lon), std::cos(lat) * std::sin(lon), std::sin(lat));
    return {east, glm::cross(up, east), up};
}

glm::dvec3 world_from_geodetic(const Geodetic& place) {
    return world_from_ecef(ecef_from_geodetic(place));
}

Geodetic geodetic_from_world(const glm::dvec3& world_metres) {
    return geodetic_from_ecef({world_metres.z, world_metres.x, world_metres.y});
}

glm::dmat3 world_from_local(const Geodetic& place) {
    const glm::dmat3 east_north_up = ecef_from_enu_axes(place);
    return {world_from_ecef(east_north_up[0]), world_from_ecef(east_north_up[2]), -world_from_ecef(east_north_up[1])};
}

LocalFrame::LocalFrame(const Geodetic& origin)
    : origin_ecef_(ecef_from_geodetic(origin)), axes_(ecef_from_enu_axes(origin)) {}

glm::dvec3 LocalFrame::enu_from_ecef(const glm::dvec3& ecef_metres) const {
    return glm::transpose(axes_) * (ecef_metres - origin_ecef_);
}

glm::dvec3 LocalFrame::ecef_from_enu(const glm::dvec3& enu_metres) const {
    return origin_ecef_ + axes_ * enu_metres;
}

Region::Region(const glm::dvec2& centre_lon_lat, double side_metres)
    : centre_lon_lat_(centre_lon_lat), side_metres_(side_metres), frame_({centre_lon_lat.x, centre_lon_lat.y}) {}

glm::dvec2 Region::lon_lat_at(const glm::dvec2& east_north_metres) const {
    const Geodetic place = geodetic_from_ecef(frame_.ecef_from_enu(glm::dvec3(east_north_metres, 0.0)));
    return {place.lon_degrees, place.lat_degrees};
}

std::optional<glm::dvec2> Region::east_north_of(const glm::dvec2& lon_lat) const {
    // Climb from the place, along its own vertical, until the map is reached.
    constexpr double climb_metres = 1e6;
    const glm::dvec3 ground = frame_.enu_from_ecef(ecef_from_geodetic({lon_lat.x, lon_lat.y}));
    const glm::dvec3 up = frame_.enu_from_ecef(ecef_from_geodetic({lon_lat.x, lon_lat.y, climb_metres})) - ground;
    if (up.z < 1.0) return std::nullopt;
    return glm::dvec2(ground - up * (ground.z / up.z));
}
