// An elevation file and its place on the Earth. Not required reading: docs/terrain-files.md says what is accepted.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "lessons/planet/geodesy.hpp"
#include "lessons/planet/terrain.hpp"

constexpr double smallest_side_metres = 10.0;
constexpr double largest_side_metres = 4e6;

/// What the user said about the terrain: --centre, --side and --elevation.
struct Placement {
    std::optional<glm::dvec2> centre_lon_lat;
    std::optional<double> side_metres;
    std::optional<glm::dvec2> black_white_metres;
};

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

    /// Metres, bilinear in the file's own grid; nothing outside the file or in a void.
    std::optional<double> elevation_at(glm::dvec2 lon_lat) const;

protected:
    explicit Raster(const Path& path) : name_(to_text(path)) {}

    /// Each of these places the raster; a reader calls one of them.
    void place_in_degrees(glm::ivec2 size, const glm::dmat3x2& degrees_from_cell);
    void place_around(glm::ivec2 size, glm::dvec2 centre_lon_lat, const glm::dmat2& metres_from_cell);
    void place_by_flags(glm::ivec2 size, const Placement& placement);
    using Conversion = std::function<glm::dvec2(glm::dvec2)>;
    void place_on_map(glm::ivec2 size, const glm::dmat3x2& map_from_cell, Conversion map_from_lon_lat,
                      Conversion lon_lat_from_map);

private:
    std::string name_;
    glm::ivec2 size_{0};
    glm::dmat3x2 map_from_cell_{1.0};
    Conversion map_from_lon_lat_;
    Conversion lon_lat_from_map_;
};

/// The longitude that is the same meridian as `lon` and lies within half a turn of `other`.
double longitude_near(double lon, double other);

/// True for a PNG with no JSON file beside it to say where it is.
bool is_bare_picture(const Path& path);

std::unique_ptr<Raster> open_raster(const Path& path, const Placement& placement);

/// Everything but PNG: gdal.cpp, or gdal_absent.cpp where that library is missing.
std::unique_ptr<Raster> open_with_gdal(const Path& path, const Placement& placement);
