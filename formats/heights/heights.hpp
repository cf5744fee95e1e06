// An elevation file and its place on the Earth. docs/terrain-files.md says what is accepted.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "formats/heights/height_grid.hpp"

namespace formats {

constexpr double smallest_side_metres = 10.0;
constexpr double largest_side_metres = 4e6;

/// What the user said about the terrain: --centre, --side, --elevation and --height-unit.
struct Placement {
    std::optional<glm::dvec2> centre_lon_lat;
    std::optional<double> side_metres;
    std::optional<glm::dvec2> black_white_metres;
    std::string height_unit;  // such as "metres" or "feet"; empty leaves it to the file
};

/// Between a flat map's x and y, and longitude and latitude. Both give NaN where there is no answer.
struct FlatMap {
    std::function<glm::dvec2(glm::dvec2)> to_lon_lat, from_lon_lat;
};

/// Makes the map of metres east and north of a place. The shape of the Earth is the caller's business.
using MapAround = std::function<FlatMap(glm::dvec2 centre_lon_lat)>;

class Raster;

class ElevationFile {
public:
    ElevationFile(const Path& path, const Placement& placement, const MapAround& map_around);
    ElevationFile(std::shared_ptr<const Raster> raster, const Placement& placement, const MapAround& map_around);

    /// The square that the flags ask for. What they leave open is chosen so that the whole file fits.
    glm::dvec2 centre_lon_lat() const { return centre_lon_lat_; }
    double side_metres() const { return side_metres_; }

    /// About how many metres of ground one cell of the file covers.
    double cell_metres() const { return cell_metres_; }

    /// Metres, bilinear in the file's own grid; nothing outside the file or in a void.
    std::optional<double> elevation_at(glm::dvec2 lon_lat) const;

    /// Heights at `nodes` x `nodes` points, from the north-west corner of a square around the centre to its south-east
    /// one. The file's voids are filled, and points outside the file become voids. It is an error if all do.
    HeightGrid survey(int nodes, double side_metres) const;

private:
    std::shared_ptr<const Raster> raster_;
    glm::dvec2 centre_lon_lat_;
    FlatMap map_;
    double side_metres_;
    double cell_metres_;
};

/// True for a PNG with nothing beside it to say where it is.
bool is_bare_picture(const Path& path);

}  // namespace formats
