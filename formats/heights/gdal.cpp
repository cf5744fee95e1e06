// Elevation files through GDAL: GeoTIFF, SRTM, ASCII grids and the rest.
#include <array>
#include <cmath>
#include <gdal_priv.h>
#include <ogr_spatialref.h>
#include <regex>

#include "common/error.hpp"
#include "formats/heights/raster.hpp"

namespace formats {
namespace {

constexpr int cache_bytes = 64 << 20;        // GDAL's own default is a twentieth of the machine's memory
constexpr double largest_block_bytes = 1e9;  // GDAL unpacks a block whole, however little of it is wanted

bool matches(const char* text, const char* pattern) {
    return std::regex_search(text, std::regex(pattern, std::regex::icase));
}

GDALDatasetUniquePtr open_dataset(const std::string& name) {
    GDALAllRegister();
    GDALSetCacheMax(cache_bytes);
    CPLSetErrorHandler(CPLQuietErrorHandler);  // its last message goes into ours instead
    const auto open = [&](const char* source) {
        GDALDatasetUniquePtr dataset(GDALDataset::Open(source, GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR));
        if (dataset) return dataset;
        throw Error(name + " is not an elevation file that GDAL can read (" + CPLGetLastErrorMsg() +
                    "). Try a GeoTIFF, an ASCII grid, or an .hgt under its original name, such as N42E001.hgt.");
    };
    GDALDatasetUniquePtr dataset = open(name.c_str());
    if (dataset->GetRasterCount() > 0) return dataset;
    for (char** entry = dataset->GetMetadata("SUBDATASETS"); entry != nullptr && *entry != nullptr; ++entry) {
        if (matches(*entry, "^SUBDATASET_\\d+_NAME=.*[:/](z|dem|bed|(elev|height|topo|alti)\\w*)$")) {
            return open(CPLParseNameValue(*entry, nullptr));
        }
    }
    throw Error(name + " holds no grid with a name such as elevation. Copy the right one out with gdal_translate.");
}

/// Many files do not declare the number that marks their voids. No ground is as high or as deep as these.
bool is_real_height(double metres) {
    return std::abs(metres) < 30000.0 && metres != -9999.0;
}

class GdalRaster : public Raster {
public:
    GdalRaster(const Path& path, const Placement& placement, const MapAround& map_around)
        : Raster(path), dataset_(open_dataset(name())), band_(dataset_->GetRasterBand(1)) {
        refuse_huge_blocks();
        place(placement, map_around);
        refuse_colour();
        choose_units(placement);
    }

    HeightGrid read(glm::ivec2 first, glm::ivec2 count, glm::ivec2 samples) const override {
        HeightGrid window = read_band(*band_, first, count, samples);
        int has_void_value = 0;
        const double void_value = band_->GetNoDataValue(&has_void_value);
        const float marker =
            has_void_value != 0 && std::abs(void_value) < 1e30 ? static_cast<float>(void_value) : no_height;
        const bool masked = (band_->GetMaskFlags() & GMF_PER_DATASET) != 0;
        const HeightGrid mask = masked ? read_band(*band_->GetMaskBand(), first, count, samples) : HeightGrid();
        for (std::size_t i = 0; i < window.metres.size(); ++i) {
            float& value = window.metres[i];
            const double metres = value * metres_per_unit_ + offset_metres_;
            const bool measured = value != marker && is_real_height(metres) && !(masked && mask.metres[i] == 0.0f);
            value = measured ? static_cast<float>(metres) : no_height;
        }
        return window;
    }

private:
    HeightGrid read_band(GDALRasterBand& band, glm::ivec2 first, glm::ivec2 count, glm::ivec2 samples) const {
        HeightGrid values(samples);
        if (band.RasterIO(GF_Read, first.x, first.y, count.x, count.y, values.metres.data(), samples.x, samples.y,
                          GDT_Float32, 0, 0, nullptr) != CE_None) {
            throw Error(name() + " is damaged or cut short (" + CPLGetLastErrorMsg() + "). Copy it again.");
        }
        return values;
    }

    void refuse_huge_blocks() const {
        glm::ivec2 block(0);
        band_->GetBlockSize(&block.x, &block.y);
        if (1.0 * block.x * block.y * GDALGetDataTypeSizeBytes(band_->GetRasterDataType()) > largest_block_bytes) {
            throw Error(name() + " is stored in pieces of over 1 GB. Rewrite it with gdal_translate -co TILED=YES.");
        }
    }

    void refuse_colour() const {
        bool colour = false;
        if (dataset_->GetRasterCount() >= 3 && band_->GetColorInterpretation() == GCI_RedBand) {
            const auto channel = [&](int number) {
                return read_band(*dataset_->GetRasterBand(number), {0, 0}, size(), glm::min(size(), 256)).metres;
            };
            const std::vector<float> red = channel(1);
            colour = red != channel(2) || red != channel(3);
        } else if (const GDALColorTable* palette = band_->GetColorTable()) {
            for (int i = 0; i < palette->GetColorEntryCount() && band_->GetRasterDataType() == GDT_Byte; ++i) {
                const GDALColorEntry& entry = *palette->GetColorEntry(i);
                colour = colour || entry.c1 != entry.c2 || entry.c1 != entry.c3;
            }
        }
        if (colour) throw Error(name() + " is in colour, so its pixels are not heights. Use an elevation file.");
    }

    void choose_units(const Placement& placement) {
        const GDALDataType type = band_->GetRasterDataType();
        if (placement.black_white_metres) {
            if (type != GDT_Byte && type != GDT_UInt16) {
                throw Error("--elevation is for grey pictures, but " + name() +
                            " has heights of its own. Leave it out.");
            }
            const glm::dvec2 range = *placement.black_white_metres;
            metres_per_unit_ = (range.y - range.x) / (type == GDT_Byte ? 255.0 : 65535.0);
            offset_metres_ = range.x;
            return;
        }
        const double unit = matches(band_->GetUnitType(), "\\b(ft|ftus|foot|feet)\\b") ? 0.3048 : 1.0;
        metres_per_unit_ = band_->GetScale() * unit;
        offset_metres_ = band_->GetOffset() * unit;
    }

    void place(const Placement& placement, const MapAround& map_around) {
        const glm::ivec2 cells(dataset_->GetRasterXSize(), dataset_->GetRasterYSize());
        std::array<double, 6> t{};
        if (dataset_->GetGeoTransform(t.data()) != CE_None || t[1] * t[5] == t[2] * t[4]) {
            place_by_flags(cells, placement, map_around);
            return;
        }
        const glm::dmat3x2 map_from_cell(t[1], t[4], t[2], t[5], t[0], t[3]);
        const OGRSpatialReference* system = dataset_->GetSpatialRef();
        if (system != nullptr && (system->IsGeographic() != 0 || system->IsProjected() != 0)) {
            place_by_system(cells, map_from_cell, *system);
            return;
        }
        // With no coordinate system, degrees give themselves away: they fit the globe, and the cells are tiny numbers.
        const glm::dvec2 start = map_from_cell[2];
        const glm::dvec2 end = map_from_cell * glm::dvec3(cells, 1.0);
        const glm::dvec2 reach = glm::max(glm::abs(start), glm::abs(end));
        if (reach.x <= 361.0 && reach.y <= 91.0 && (std::abs(t[1]) < 0.2 || std::abs(end.x - start.x) >= 359.0)) {
            place_in_degrees(cells, map_from_cell);
        } else if (placement.centre_lon_lat) {
            place_in_middle(cells, glm::dmat2(map_from_cell), map_around(*placement.centre_lon_lat));
        } else {
            throw Error(name() +
                        " has no coordinate system, and its positions do not look like degrees. Put its .prj " +
                        "file beside it, or give --centre=LON,LAT to read them as metres around that place.");
        }
    }

    void place_by_system(glm::ivec2 cells, const glm::dmat3x2& map_from_cell, const OGRSpatialReference& system) {
        OGRSpatialReference wgs84;
        wgs84.SetWellKnownGeogCS("WGS84");
        wgs84.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        const auto conversion = [&](const OGRSpatialReference& from, const OGRSpatialReference& to) {
            const std::shared_ptr<OGRCoordinateTransformation> transform(OGRCreateCoordinateTransformation(&from, &to),
                                                                         OGRCoordinateTransformation::DestroyCT);
            if (!transform) {
                throw Error(name() + " has a coordinate system that cannot be placed on the Earth. Give it one with " +
                            "gdal_translate -a_srs.");
            }
            return [=](glm::dvec2 p) { return transform->Transform(1, &p.x, &p.y) != 0 ? p : glm::dvec2(no_height); };
        };
        std::function<glm::dvec2(glm::dvec2)> to_map = conversion(wgs84, system);
        if (system.IsGeographic() != 0) {
            // The file may count longitude from 0 to 360, or run on past the date line.
            const double middle = (map_from_cell * glm::dvec3(glm::dvec2(cells) / 2.0, 1.0)).x;
            to_map = [convert = std::move(to_map), middle](glm::dvec2 lon_lat) {
                const glm::dvec2 degrees = convert(lon_lat);
                return glm::dvec2(longitude_near(degrees.x, middle), degrees.y);
            };
        }
        place_on_map(cells, map_from_cell, {conversion(system, wgs84), std::move(to_map)});
    }

    GDALDatasetUniquePtr dataset_;
    GDALRasterBand* band_;
    double metres_per_unit_ = 1.0;
    double offset_metres_ = 0.0;
};

}  // namespace

std::unique_ptr<Raster> open_with_gdal(const Path& path, const Placement& placement, const MapAround& map_around) {
    return std::make_unique<GdalRaster>(path, placement, map_around);
}

}  // namespace formats
