// Where things are on the WGS84 ellipsoid. All in doubles: a float holds the Earth's radius only to half a metre.
#pragma once

#include <glm/glm.hpp>
#include <optional>

constexpr double wgs84_radius_metres = 6378137.0;  // at the equator
constexpr double wgs84_flattening = 1.0 / 298.257223563;

/// A place as a map gives it. The height is above the ellipsoid, along its normal.
struct Geodetic {
    double lon_degrees = 0.0;
    double lat_degrees = 0.0;
    double height_metres = 0.0;
};

/// Earth-centred, Earth-fixed metres: x through longitude 0 on the equator, y through 90 east, z through the north
/// pole.
glm::dvec3 ecef_from_geodetic(const Geodetic& place);

/// The inverse, with longitude from -180 to 180. Good to a micrometre from the deepest trench to geostationary orbit.
Geodetic geodetic_from_ecef(const glm::dvec3& ecef_metres);

/// The unit vectors east, north and up at a place, as the columns of a rotation.
glm::dmat3 ecef_from_enu_axes(const Geodetic& place);

/// The same as ECEF, with its axes named as the lessons draw them: y through the north pole, z through longitude 0,
/// and x through 90 east.
glm::dvec3 world_from_geodetic(const Geodetic& place);
Geodetic geodetic_from_world(const glm::dvec3& world_metres);

/// The unit vectors east, up and south at a place, in those axes, as the columns of a rotation.
glm::dmat3 world_from_local(const Geodetic& place);

/// Metres east, north and up from one place.
class LocalFrame {
public:
    explicit LocalFrame(const Geodetic& origin);

    glm::dvec3 enu_from_ecef(const glm::dvec3& ecef_metres) const;
    glm::dvec3 ecef_from_enu(const glm::dvec3& enu_metres) const;

private:
    glm::dvec3 origin_ecef_;
    glm::dmat3 axes_;
};

/// A square map that touches the ellipsoid at its centre. Each point of the map stands for the place straight below it,
/// so neither the date line nor a pole is a special case.
class Region {
public:
    Region(const glm::dvec2& centre_lon_lat, double side_metres);

    glm::dvec2 centre_lon_lat() const { return centre_lon_lat_; }
    double side_metres() const { return side_metres_; }

    glm::dvec2 lon_lat_at(const glm::dvec2& east_north_metres) const;

    /// The answer may lie outside the square. The far half of the Earth has none.
    std::optional<glm::dvec2> east_north_of(const glm::dvec2& lon_lat) const;

private:
    glm::dvec2 centre_lon_lat_;
    double side_metres_;
    LocalFrame frame_;
};
