// Elevation files through GDAL: GeoTIFF, SRTM, ASCII grids and the rest.
#include "formats/heights/gdal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cpl_string.h>
#include <ogr_srs_api.h>

namespace formats {
namespace {

constexpr double furthest_metres = 30000.0;  // no ground is as high or as deep

/// A map can run on past its projection's edge, at the date line or elsewhere, and the projection then gives a place a
/// whole turn of the Earth away from the file. This finds the same place again, near `middle_x`.
glm::dvec2 position_near(const FlatMap& map, glm::dvec2 lon_lat, double middle_x, double reach) {
    const glm::dvec2 usual = map.from_lon_lat(lon_lat);
    if (!(std::abs(usual.x - middle_x) > reach)) return usual;
    const auto degree = [&](double east) {
        return std::abs(map.from_lon_lat(lon_lat + glm::dvec2(east, 0.0)).x - usual.x);
    };
    const double turn = 360.0 * std::fmin(degree(-1.0), degree(1.0));
    glm::dvec2 moved(middle_x + std::remainder(usual.x - middle_x, turn), usual.y);
    if (!(std::abs(moved.x - middle_x) < 1.1 * reach + 0.001 * turn)) return usual;
    // A shift of datum makes the turn a little inexact.
    const auto miss_degrees = [&] { return std::remainder(lon_lat.x - map.to_lon_lat(moved).x, 360.0); };
    for (int round = 0; round < 2; ++round) moved.x += miss_degrees() * turn / 360.0;
    return std::abs(miss_degrees()) + std::abs(map.to_lon_lat(moved).y - lon_lat.y) < 1e-5 ? moved : usual;
}

std::vector<double> numbers_in(const std::string& list) {
    std::vector<double> numbers;
    for (const std::string& word : take_list(CSLTokenizeString2(list.c_str(), "{}, ", 0))) {
        numbers.push_back(CPLAtof(word.c_str()));
    }
    return numbers;
}

class GdalRaster : public Raster {
public:
    GdalRaster(const Path& path, const Placement& placement, const MapAround& map_around) : Raster(path), file_(path) {
        const double map_unit_metres = place(placement, map_around);
        find_voids();
        const GDALDataType type = GDALGetRasterDataType(file_.band);
        if (placement.black_white_metres) {
            if (type != GDT_Byte && type != GDT_UInt16) {
                throw Error("--elevation is for grey pictures, but " + name() +
                            " has heights of its own. Leave it out.");
            }
            const glm::dvec2 range = *placement.black_white_metres;
            scale_ = (range.y - range.x) / (type == GDT_Byte ? 255.0 : 65535.0);
            offset_ = range.x;
            return;
        }
        scale_ = GDALGetRasterScale(file_.band, nullptr);
        offset_ = GDALGetRasterOffset(file_.band, nullptr);
        if (matches(driver_of(file_.dataset), "^(PNG|JPEG|BMP|GIF|WEBP)$") && scale_ == 1.0 &&
            (GDALGetRasterUnitType(file_.band) + placement.height_unit).empty()) {
            throw Error(name() + " is a picture, with no heights of its own. Give --elevation=MIN,MAX (the metres of " +
                        "black and of white), or --height-unit if its greys are heights as they stand.");
        }
        metres_per_unit_ = metres_per_unit(file_, placement.height_unit, map_unit_metres, [&] {
            return GdalRaster::read({0, 0}, size(), glm::min(size(), 256));
        });
    }

    HeightGrid read(glm::ivec2 first, glm::ivec2 count, glm::ivec2 samples) const override {
        HeightGrid window = file_.read(file_.band, first, count, samples);
        const HeightGrid mask = file_.mask != nullptr ? file_.read(file_.mask, first, count, samples) : HeightGrid();
        for (std::size_t i = 0; i < window.metres.size(); ++i) {
            float& value = window.metres[i];
            const double stated = value * scale_ + offset_, metres = stated * metres_per_unit_;
            // Many files do not declare the number that marks their voids.
            const bool real =
                std::abs(metres) < furthest_metres && stated != -9999.0 && stated != -32767.0 && stated != -32768.0;
            const bool valid =
                value >= valid_.x && value <= valid_.y && std::ranges::find(voids_, value) == voids_.end();
            value = real && valid && (mask.metres.empty() || mask.metres[i] != 0.0f) ? static_cast<float>(metres)
                                                                                     : no_height;
        }
        return window;
    }

private:
    /// GDAL applies NetCDF's valid_range, but not its halves or a list of missing values.
    void find_voids() {
        const auto as_float = [](double value) { return static_cast<float>(std::clamp(value, -1e38, 1e38)); };
        int declared = 0;
        const double marker = GDALGetRasterNoDataValue(file_.band, &declared);
        if (declared != 0) voids_.push_back(as_float(marker));
        for (const double value : numbers_in(item(file_.band, "missing_value"))) voids_.push_back(as_float(value));
        for (const double value : numbers_in(item(file_.band, "valid_min"))) valid_.x = as_float(value);
        for (const double value : numbers_in(item(file_.band, "valid_max"))) valid_.y = as_float(value);
    }

    /// Returns the metres in the unit that the file is laid out in, or 1 if that is no length.
    double place(const Placement& placement, const MapAround& map_around) {
        GDALDatasetH dataset = file_.dataset.get();
        std::array<double, 6> t{};
        if (GDALGetGeoTransform(dataset, t.data()) != CE_None || t[1] * t[5] == t[2] * t[4]) {
            if (GDALGetGCPCount(dataset) > 0 || GDALGetMetadata(dataset, "GEOLOCATION") != nullptr ||
                GDALGetMetadata(dataset, "RPC") != nullptr || file_.y_before_x) {
                throw Error(name() + " is placed by control points or tables of positions, and not as a regular grid " +
                            "with its rows along x. Resample it with gdalwarp.");
            }
            place_by_flags(file_.size, placement, map_around);
            return 1.0;
        }
        if (file_.y_before_x) std::rotate(t.begin(), t.begin() + 3, t.end());
        const glm::dmat3x2 map_from_cell(t[1], t[4], t[2], t[5], t[0], t[3]);
        OGRSpatialReferenceH system = GDALGetSpatialRef(dataset);
        char* unit_name = nullptr;
        const double system_unit = system != nullptr ? OSRGetLinearUnits(system, &unit_name) : 1.0;
        if (system != nullptr && (OSRIsGeographic(system) != 0 || OSRIsProjected(system) != 0)) {
            // GDAL allows for axes in kilometres, but passes over a unit that it does not know.
            const double axis_unit = metres_in(file_.axis_unit).value_or(system_unit);
            if (axis_unit != 1000.0 && std::abs(axis_unit / system_unit - 1.0) > 1e-4) {
                throw Error(name() + " has its axes in \"" + file_.axis_unit +
                            "\", but not its coordinate system. Give it the right one with gdal_translate -a_srs.");
            }
            place_by_system(map_from_cell, system);
            return OSRIsProjected(system) != 0 ? system_unit : 1.0;
        }
        const std::optional<double> unit =
            unit_name != nullptr && !matches(unit_name, "unknown") ? system_unit : metres_in(file_.axis_unit);

        // With no unit, degrees give themselves away: they fit the globe, and the cells are tiny numbers.
        const glm::dvec2 start = map_from_cell[2], end = map_from_cell * glm::dvec3(file_.size, 1.0);
        const glm::dvec2 reach = glm::max(glm::abs(start), glm::abs(end));
        const bool tiny = glm::length(map_from_cell[0]) < 0.2 || std::abs(end.x - start.x) >= 359.0;
        if (matches(file_.axis_unit, "^degrees?_?[EN]") || (!unit && reach.x <= 361.0 && reach.y <= 91.0 && tiny)) {
            place_in_degrees(file_.size, map_from_cell);
            return 1.0;
        }
        if (!placement.centre_lon_lat) {
            throw Error(name() +
                        " has no coordinate system that places it on the Earth, and its positions do not look like "
                        "degrees. Put its " +
                        ".prj file beside it, or give --centre=LON,LAT to say where its middle is.");
        }
        place_in_middle(file_.size, glm::dmat2(map_from_cell) * unit.value_or(1.0),
                        map_around(*placement.centre_lon_lat));
        return unit.value_or(1.0);
    }

    void place_by_system(const glm::dmat3x2& map_from_cell, OGRSpatialReferenceH system) {
        const std::shared_ptr<void> wgs84(OSRNewSpatialReference(SRS_WKT_WGS84_LAT_LONG), OSRRelease);
        OSRSetAxisMappingStrategy(wgs84.get(), OAMS_TRADITIONAL_GIS_ORDER);
        const auto conversion = [&](OGRSpatialReferenceH from, OGRSpatialReferenceH to) {
            const std::shared_ptr<void> transform(OCTNewCoordinateTransformation(from, to),
                                                  OCTDestroyCoordinateTransformation);
            if (!transform) {
                throw Error(name() + " has a coordinate system that cannot be placed on the Earth. Give it one with " +
                            "gdal_translate -a_srs.");
            }
            return [=](glm::dvec2 p) {
                return OCTTransform(transform.get(), 1, &p.x, &p.y, nullptr) != 0 ? p : glm::dvec2(no_height);
            };
        };
        const FlatMap map{conversion(system, wgs84.get()), conversion(wgs84.get(), system)};
        const glm::dvec2 half = glm::dvec2(file_.size) / 2.0;
        const double middle_x = (map_from_cell * glm::dvec3(half, 1.0)).x;
        const double reach = std::abs(map_from_cell[0].x) * half.x + std::abs(map_from_cell[1].x) * half.y;
        place_on_map(file_.size, map_from_cell, {map.to_lon_lat, [=](glm::dvec2 lon_lat) {
                                                     return position_near(map, lon_lat, middle_x, reach);
                                                 }});
    }

    HeightBand file_;
    std::vector<float> voids_;
    glm::vec2 valid_{-1e38f, 1e38f};
    double scale_ = 1.0, offset_ = 0.0, metres_per_unit_ = 1.0;
};

}  // namespace

std::unique_ptr<Raster> open_with_gdal(const Path& path, const Placement& placement, const MapAround& map_around) {
    return std::make_unique<GdalRaster>(path, placement, map_around);
}

}  // namespace formats
