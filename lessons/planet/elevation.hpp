// A user's elevation file, laid on a Region. A lesson that includes this links formats_heights.
#pragma once

#include "formats/heights/heights.hpp"
#include "lessons/planet/geodesy.hpp"
#include "lessons/planet/terrain.hpp"

using formats::is_bare_picture;
using formats::largest_side_metres;
using formats::Placement;
using formats::smallest_side_metres;

/// Metres east and north of a place on the ellipsoid.
inline formats::FlatMap map_around(glm::dvec2 centre_lon_lat) {
    const Region region(centre_lon_lat, 0.0);
    return {[=](glm::dvec2 east_north) { return region.lon_lat_at(east_north); },
            [=](glm::dvec2 lon_lat) { return region.east_north_of(lon_lat).value_or(glm::dvec2(no_height)); }};
}

class ElevationFile : public formats::ElevationFile {
public:
    using formats::ElevationFile::ElevationFile;
    ElevationFile(const Path& path, const Placement& placement) : formats::ElevationFile(path, placement, map_around) {}

    Region region() const { return {centre_lon_lat(), side_metres()}; }
};
