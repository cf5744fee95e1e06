// What the readers of elevation files share: a grid of cells with a place on the Earth.
#pragma once

#include "formats/heights/heights.hpp"

namespace formats {

/// Positions in a raster count cells from the outer corner of its first cell, so that cell's middle is (0.5, 0.5).
class Raster {
public:
    Raster(const Raster&) = delete;
    Raster& operator=(const Raster&) = delete;
    virtual ~Raster() = default;

    const std::string& name() const { return name_; }
    glm::ivec2 size() const { return size_; }
    bool contains(glm::dvec2 cell) const;

    /// Both are NaN where the file's map projection has no answer.
    glm::dvec2 cell_at(glm::dvec2 lon_lat) const;
    glm::dvec2 lon_lat_at(glm::dvec2 cell) const;

    /// A window of the file, thinned out to `samples` heights.
    virtual HeightGrid read(glm::ivec2 first, glm::ivec2 count, glm::ivec2 samples) const = 0;

protected:
    explicit Raster(const Path& path) : name_(to_text(path)) {}

    /// Each of these places the raster; a reader calls one of them.
    void place_on_map(glm::ivec2 size, const glm::dmat3x2& map_from_cell, FlatMap map);
    void place_in_degrees(glm::ivec2 size, const glm::dmat3x2& degrees_from_cell);
    void place_in_middle(glm::ivec2 size, const glm::dmat2& metres_from_cell, FlatMap map);
    void place_by_flags(glm::ivec2 size, const Placement& placement, const MapAround& map_around);

private:
    std::string name_;
    glm::ivec2 size_{0};
    glm::dmat3x2 map_from_cell_{1.0};
    FlatMap map_;
};

/// The longitude that is the same meridian as `lon` and lies within half a turn of `other`.
double longitude_near(double lon, double other);

std::unique_ptr<Raster> open_raster(const Path& path, const Placement& placement, const MapAround& map_around);

/// Everything but PNG: gdal.cpp, or gdal_absent.cpp where that library is missing.
std::unique_ptr<Raster> open_with_gdal(const Path& path, const Placement& placement, const MapAround& map_around);

using NodePlaces = std::function<glm::dvec2(glm::dvec2 node)>;

/// Heights at `nodes` x `nodes` places. Only that part of the file is read, and no finer than is needed.
HeightGrid resample(const Raster& raster, int nodes, const NodePlaces& lon_lat_at);

}  // namespace formats
