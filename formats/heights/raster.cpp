#include "formats/heights/raster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "common/error.hpp"
#include "formats/text.hpp"

namespace formats {
namespace {

bool is_png(const Path& path) {
    std::string signature(4, '\0');
    std::ifstream(path, std::ios::binary).read(signature.data(), 4);
    return signature == "\x89PNG";
}

Path description_of(Path picture) {
    return picture.replace_extension(".json");
}

/// A world file, or the notes that GDAL leaves beside a picture.
bool has_gis_file(const Path& picture) {
    return std::ranges::any_of(std::array{".pgw", ".pngw", ".wld", ".png.aux.xml"}, [&](const char* ending) {
        return std::filesystem::exists(Path(picture).replace_extension(ending));
    });
}

bool has_all_flags(const Placement& placement) {
    return placement.centre_lon_lat && placement.side_metres && placement.black_white_metres;
}

/// A grey PNG, placed by the flags or by a JSON file of the same name. The flags then choose a part of it.
class PngRaster : public Raster {
public:
    PngRaster(const Path& path, const Placement& placement, const MapAround& map_around)
        : Raster(path), greys_(read_height_png(path, {0.0, 1.0})) {
        const bool all_flags = has_all_flags(placement);
        if (!all_flags && !is_bare_picture(path)) {
            place_by_description(description_of(path));
        } else if (all_flags) {
            place_by_flags(greys_.size, placement, map_around);
        } else {
            throw Error(name() +
                        " is a picture, with no position or heights of its own. Give all of --elevation=MIN,MAX (the "
                        "metres of black and of white), --centre=LON,LAT and --side METRES.");
        }
        black_white_metres_ = placement.black_white_metres.value_or(black_white_metres_);
    }

    HeightGrid read(glm::ivec2 first, glm::ivec2 count, glm::ivec2 samples) const override {
        HeightGrid window(samples);
        for (int y = 0; y < samples.y; ++y) {
            for (int x = 0; x < samples.x; ++x) {
                const glm::ivec2 cell = first + (2 * glm::ivec2(x, y) + 1) * count / (2 * samples);
                const double grey = greys_.at(cell.x, cell.y);
                window.at(x, y) = static_cast<float>(glm::mix(black_white_metres_.x, black_white_metres_.y, grey));
            }
        }
        return window;
    }

private:
    void place_by_description(const Path& path) {
        try {
            const auto json = nlohmann::json::parse(read_file(path, 1));
            const auto pair = [&](const char* x, const char* y) {
                return glm::dvec2(json.at(x).get<double>(), json.at(y).get<double>());
            };
            const glm::dvec2 corner = pair("west", "north");
            glm::dvec2 span = pair("east", "south") - corner;
            if (span.x < 0.0) span.x += 360.0;  // across the date line
            if (span.x <= 0.0 || span.x > 360.0 || span.y >= 0.0 || corner.y > 90.0 || corner.y + span.y < -90.0) {
                throw Error(to_text(path) + " does not bound an area. Give its edges in degrees, south below north.");
            }
            const glm::dvec2 cell = span / glm::dvec2(greys_.size);
            place_in_degrees(greys_.size, {{cell.x, 0.0}, {0.0, cell.y}, corner});
            black_white_metres_ = pair("black_metres", "white_metres");
        } catch (const nlohmann::json::exception& error) {
            throw Error(to_text(path) + " should hold the numbers west, east, south, north, black_metres and " +
                        "white_metres: " + json_cause(error));
        }
    }

    HeightGrid greys_;
    glm::dvec2 black_white_metres_{0.0};
};

}  // namespace

double longitude_near(double lon, double other) {
    return other + std::remainder(lon - other, 360.0);
}

bool Raster::contains(glm::dvec2 cell) const {
    return cell.x >= 0.0 && cell.y >= 0.0 && cell.x <= size_.x && cell.y <= size_.y;
}

glm::dvec2 Raster::cell_at(glm::dvec2 lon_lat) const {
    return glm::inverse(glm::dmat2(map_from_cell_)) * (map_.from_lon_lat(lon_lat) - map_from_cell_[2]);
}

glm::dvec2 Raster::lon_lat_at(glm::dvec2 cell) const {
    return map_.to_lon_lat(map_from_cell_ * glm::dvec3(cell, 1.0));
}

void Raster::place_on_map(glm::ivec2 size, const glm::dmat3x2& map_from_cell, FlatMap map) {
    size_ = size;
    map_from_cell_ = map_from_cell;
    map_ = std::move(map);
}

void Raster::place_in_degrees(glm::ivec2 size, const glm::dmat3x2& degrees_from_cell) {
    const double middle = (degrees_from_cell * glm::dvec3(glm::dvec2(size) / 2.0, 1.0)).x;
    const auto around = [](double meridian) {
        return [=](glm::dvec2 place) { return glm::dvec2(longitude_near(place.x, meridian), place.y); };
    };
    place_on_map(size, degrees_from_cell, {around(0.0), around(middle)});
}

void Raster::place_in_middle(glm::ivec2 size, const glm::dmat2& metres_from_cell, FlatMap map) {
    place_on_map(size, {metres_from_cell[0], metres_from_cell[1], metres_from_cell * (glm::dvec2(size) / -2.0)},
                 std::move(map));
}

void Raster::place_by_flags(glm::ivec2 size, const Placement& placement, const MapAround& map_around) {
    if (!placement.centre_lon_lat || !placement.side_metres) {
        throw Error(name() + " does not say where it is. Give --centre=LON,LAT and --side METRES.");
    }
    const double cell_metres = *placement.side_metres / std::max(size.x, size.y);
    place_in_middle(size, {cell_metres, 0.0, 0.0, -cell_metres}, map_around(*placement.centre_lon_lat));
}

bool is_bare_picture(const Path& path) {
    return is_png(path) && !std::filesystem::exists(description_of(path)) && !has_gis_file(path);
}

std::unique_ptr<Raster> open_raster(const Path& path, const Placement& placement, const MapAround& map_around) {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) throw Error(to_text(path) + " does not exist. Check the path.");
    if (std::filesystem::file_size(path, ignored) == 0) throw Error(to_text(path) + " is empty. Copy it again.");
    const bool own_png = is_png(path) && (has_all_flags(placement) || std::filesystem::exists(description_of(path)) ||
                                          !has_gis_file(path));
    if (!placement.height_unit.empty() && (own_png || placement.black_white_metres)) {
        throw Error("The heights of black and white in " + to_text(path) +
                    " are given in metres. Leave out --height-unit.");
    }
    if (own_png) return std::make_unique<PngRaster>(path, placement, map_around);
    return open_with_gdal(path, placement, map_around);
}

}  // namespace formats
