#include "formats/heights/heights.hpp"

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "formats/heights/raster.hpp"

namespace formats {
namespace {

std::string describe(glm::dvec2 lon_lat) {
    return std::to_string(lon_lat.x) + "," + std::to_string(lon_lat.y);
}

glm::dvec2 middle_of(const Raster& raster) {
    const glm::dvec2 middle = raster.lon_lat_at(glm::dvec2(raster.size()) / 2.0);
    if (!(std::abs(middle.y) <= 90.0)) {
        throw Error(raster.name() + " has positions that do not fit its coordinate system. Check it with gdalinfo.");
    }
    return {longitude_near(middle.x, 0.0), middle.y};
}

double side_that_fits(const Raster& raster, const FlatMap& map) {
    double reach_metres = 0.0;
    for (int i = 0; i < 25; ++i) {
        const glm::dvec2 place = raster.lon_lat_at(glm::dvec2(raster.size()) * glm::dvec2(i % 5, i / 5) / 4.0);
        if (std::isnan(place.x)) continue;
        const glm::dvec2 metres = glm::abs(map.from_lon_lat(place));
        reach_metres = std::max({reach_metres, std::fmin(metres.x, largest_side_metres), metres.y});
    }
    return std::clamp(2.0 * reach_metres, smallest_side_metres, largest_side_metres);
}

double cell_metres_near(const Raster& raster, glm::dvec2 lon_lat, const MapAround& map_around) {
    glm::dvec2 cell = raster.cell_at(lon_lat);
    if (!raster.contains(cell)) cell = glm::dvec2(raster.size()) / 2.0;
    cell.y = std::min(cell.y, raster.size().y - 1.0);
    const glm::dvec2 next = raster.lon_lat_at(cell + glm::dvec2(0.0, 1.0));
    return std::fmin(glm::length(map_around(raster.lon_lat_at(cell)).from_lon_lat(next)), largest_side_metres);
}

}  // namespace

ElevationFile::ElevationFile(const Path& path, const Placement& placement, const MapAround& map_around)
    : ElevationFile(open_raster(path, placement, map_around), placement, map_around) {}

ElevationFile::ElevationFile(std::shared_ptr<const Raster> raster, const Placement& placement,
                             const MapAround& map_around)
    : raster_(std::move(raster)),
      centre_lon_lat_(placement.centre_lon_lat.value_or(middle_of(*raster_))),
      map_(map_around(centre_lon_lat_)),
      side_metres_(placement.side_metres.value_or(side_that_fits(*raster_, map_))),
      cell_metres_(cell_metres_near(*raster_, centre_lon_lat_, map_around)) {
    if (placement.centre_lon_lat && !placement.side_metres && !raster_->contains(raster_->cell_at(centre_lon_lat_))) {
        throw Error("--centre=" + describe(centre_lon_lat_) + " is outside " + raster_->name() +
                    ", whose middle is at " + describe(middle_of(*raster_)) + ". Longitude comes first.");
    }
}

std::optional<double> ElevationFile::elevation_at(glm::dvec2 lon_lat) const {
    const glm::dvec2 cell = raster_->cell_at(lon_lat);
    if (!raster_->contains(cell)) return std::nullopt;
    // A place given as a cell's middle must not pick up the void next door through rounding.
    const glm::dvec2 position = glm::round((cell - 0.5) * 1e6) / 1e6;
    const glm::ivec2 first = glm::max(glm::ivec2(glm::floor(position)), 0);
    const glm::ivec2 count = glm::min(raster_->size() - first, 2);
    const float metres = raster_->read(first, count, count).bilinear(position - glm::dvec2(first));
    if (std::isnan(metres)) return std::nullopt;
    return metres;
}

HeightGrid ElevationFile::survey(int nodes, double side_metres) const {
    HeightGrid grid = resample(*raster_, nodes, [&](glm::dvec2 node) {
        return map_.to_lon_lat((node / (nodes - 1.0) - 0.5) * glm::dvec2(side_metres, -side_metres));
    });
    if (std::all_of(grid.metres.begin(), grid.metres.end(), [](float height) { return std::isnan(height); })) {
        throw Error(raster_->name() + " has no heights around " + describe(centre_lon_lat_) + ". Its middle is at " +
                    describe(middle_of(*raster_)) + ": check --centre=LON,LAT and --side.");
    }
    return grid;
}

}  // namespace formats
