// What a file's heights are in, and whether they count up or down.
#include <array>
#include <cmath>
#include <cpl_vsi.h>
#include <ogr_srs_api.h>

#include "formats/heights/gdal.hpp"

namespace formats {
namespace {

/// With one space between words: "Foot_US" and "[m]" become "Foot US" and "m".
std::string words_of(const std::string& text) {
    const std::string spaced = std::regex_replace(text.substr(0, 200), std::regex(R"([-_.,()\[\]\s]+)"), " ");
    return std::regex_replace(spaced, std::regex("^ | $"), "");
}

/// One thing that a file, or the user, says about the heights.
struct Claim {
    std::string words;
    std::optional<double> metres;  // nothing if the unit is not known
    bool up = false, down = false;
};

Claim claim_of(const std::string& text) {
    const std::string words = words_of(text);
    return {text, metres_in(words), matches(words, R"(\b(up|above)\b)"), matches(words, R"(\b(down|below)\b)")};
}

/// The "Zunits" line of an old ArcInfo .prj file, which GDAL passes over.
std::string z_units(const std::string& file) {
    GByte* bytes = nullptr;
    if (!matches(file, R"((\.prj|prj\.adf)$)") || VSIIngestFile(nullptr, file.c_str(), &bytes, nullptr, 9999) == 0)
        return "";
    const std::string text = reinterpret_cast<const char*>(bytes);
    VSIFree(bytes);
    std::smatch found;
    return std::regex_search(text, found, std::regex(R"(Zunits\s+(\S+))", std::regex::icase)) ? found.str(1) : "";
}

std::vector<Claim> claims_in(GDALDatasetH dataset, GDALRasterBandH band) {
    std::vector<Claim> claims;
    const auto add = [&](const std::string& text) {
        if (!matches(words_of(text), "^(|no|none|unknown|unspecified|undefined)$")) claims.push_back(claim_of(text));
    };
    add(GDALGetRasterUnitType(band));
    if (claims.empty()) add(item(band, "units") + item(band, "GRIB_UNIT"));
    if (claims.empty()) add(item(dataset, "units"));
    const std::string label = (GDALGetDescription(band) + (" " + item(band, "long_name"))).substr(0, 200);
    std::smatch last;  // as in "Elevation (feet)", or GMT's "topography [km]"
    if (claims.empty() && std::regex_search(label, last, std::regex(R"(([(\[]| in )(.+))")) && metres_in(last.str(2)))
        add(words_of(last.str(2)));
    for (const std::string& file : take_list(GDALGetFileList(dataset))) add(z_units(file));

    OGRSpatialReferenceH system = GDALGetSpatialRef(dataset);
    if (system != nullptr && OSRIsVertical(system) != 0) {
        char* unit = nullptr;
        const double metres = OSRGetTargetLinearUnits(system, "VERT_CS", &unit);
        // A GeoTIFF's band takes its unit from the system, by a name that only PROJ may know.
        std::erase_if(claims, [&](const Claim& claim) { return claim.words == unit; });
        claims.push_back({unit, metres});
        OGRAxisOrientation direction = OAO_Other;
        OSRGetAxis(system, nullptr, 2, &direction);
        claims.back().up = direction == OAO_Up;
        claims.back().down = direction == OAO_Down;
    }
    return claims;
}

double unit_of(const HeightBand& file, const std::vector<Claim>& claims, double map_unit_metres) {
    const auto ask = [&](const std::string& cause) {
        return Error(file.name + cause +
                     ". Say what its heights are in, with --height-unit metres or --height-unit feet.");
    };
    const auto is_foot = [](double metres) { return std::abs(metres - 0.3048) < 0.001; };
    double metres = 1.0;
    for (const Claim& claim : claims) {
        if (!claim.metres) throw ask(" has its values in \"" + claim.words + "\", which is no known unit of length");
        if (&claim != claims.data() && std::abs(*claim.metres / metres - 1.0) > 1e-4) {
            throw ask(" gives two units for its heights, \"" + claims.front().words + "\" and \"" + claim.words + "\"");
        }
        metres = *claim.metres;
    }
    if (!claims.empty()) return metres;
    if (map_unit_metres != 1.0 && map_unit_metres != 1000.0) {
        throw ask(std::string(" is laid out in ") + (is_foot(map_unit_metres) ? "feet" : "a unit other than metres") +
                  ", and gives no unit for its heights");
    }
    // gdalbuildvrt drops the unit of its tiles, but a mosaic may also have scaled their values.
    const std::vector<std::string> files = take_list(GDALGetFileList(file.dataset.get()));
    const bool mosaic = files.size() > 1 && driver_of(file.dataset) == "VRT";
    const Dataset tile = mosaic ? try_to_open(files.back()) : nullptr;
    if (!tile || GDALGetRasterCount(tile.get()) == 0) return 1.0;
    for (const Claim& claim : claims_in(tile.get(), GDALGetRasterBand(tile.get(), 1))) {
        if (claim.metres != 1.0) throw ask(" gives no unit, but is made from a file in \"" + claim.words + "\"");
    }
    return 1.0;
}

bool counts_down(const HeightBand& file, const std::vector<Claim>& claims, const std::function<HeightGrid()>& stated) {
    const std::string positive = item(file.band, "positive");
    bool up = matches(positive, "up");
    bool down = matches(positive, "down") || (!up && matches(item(file.band, "standard_name"), "^sea_floor_depth"));
    for (const Claim& claim : claims) {
        up = up || claim.up;
        down = down || claim.down;
    }
    const std::string label =
        GDALGetDescription(file.band) + (" " + item(file.band, "NETCDF_VARNAME")) + " " + item(file.band, "long_name");
    const bool called_depth = matches(label + item(file.band, "standard_name"), "depth|bathy|below");
    const bool called_height = matches(label, "elev|height|topo|alti");
    if (up != down && !(down && called_height && !called_depth && positive.empty())) return down;
    if (!up && !down) {
        if (called_height || !called_depth) return false;
        // Depths that all have one sign are all under the sea, whichever way they are counted.
        const glm::vec2 range = stated().range_metres();
        if (range.x >= 0.0f || range.y <= 0.0f) return range.y > 0.0f;
    }
    throw Error(file.name + " does not make clear whether its values are heights or depths. Say which, with " +
                "--height-unit metres-up or --height-unit metres-down, or the same in feet.");
}

}  // namespace

std::optional<double> metres_in(const std::string& unit) {
    // These are the spellings of GDAL, Esri, PROJ and CF together, which no one library reads.
    constexpr std::array<std::pair<const char*, double>, 9> units{{
        {"m|met(er|re)s?|gpm|ma?m?sl", 1.0},
        {"(u ?s ?)(survey )?(ft|f[oe]{2}t)|(ft|f[oe]{2}t) ?(u ?s|survey)( survey)?|survey f[oe]{2}t", 1200.0 / 3937.0},
        {"(international )?(ft|f[oe]{2}t)( int[a-z]*)?", 0.3048},
        {"km|kilomet(er|re)s?", 1000.0},
        {"dm|decimet(er|re)s?", 0.1},
        {"cm|centimet(er|re)s?", 0.01},
        {"mm|millimet(er|re)s?", 0.001},
        {"fath(oms?)?", 1.8288},
        {"yd|yards?", 0.9144},
    }};
    const std::string datum = "( (up|down|a ?m? ?s ?l|msl)| (above|below|relative|from|na[vp]|ngvd|egm|mllw).*)?$";
    for (const auto& [names, metres] : units) {
        if (matches(words_of(unit), std::string("^(") + names + ")" + datum)) return metres;
    }
    return std::nullopt;
}

double metres_per_unit(const HeightBand& file, const std::string& flag, double map_unit_metres,
                       const std::function<HeightGrid()>& stated) {
    const std::vector<Claim> claims = claims_in(file.dataset.get(), file.band);
    const Claim given = claim_of(flag);
    if (!flag.empty() && !given.metres) {
        throw Error("--height-unit " + flag + " is no known unit of length. Give metres, feet, us-feet, centimetres " +
                    "or the like, with -down after it for depths.");
    }
    const double metres = given.metres ? *given.metres : unit_of(file, claims, map_unit_metres);
    return (given.up || given.down ? given.down : counts_down(file, claims, stated)) ? -metres : metres;
}

}  // namespace formats
