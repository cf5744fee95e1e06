// Every format is written from one formula, in each of the awkward ways that real files use, and must read back as it.
#include "common/image.hpp"
#include "formats/wind/regrid.hpp"
#include "tests/formats_wind/made_up_files.hpp"

namespace {

const Formula truth = solid_body({12.0, -9.0, 5.0});
const std::vector<glm::dvec2> round_the_world = {
    {-119.5, 37.7}, {-0.4, 51.5}, {179.6, -16.8}, {-179.1, 3.0}, {65.3, -58.7}};
using Names = std::vector<std::string>;

void expect_truth(const Wind& wind, const std::vector<glm::dvec2>& places, double tolerance = 0.05,
                  double scale = 1.0) {
    for (const glm::dvec2 place : places) {
        const glm::dvec2 found = wind.at(place).value_or(glm::vec2(999.0f));
        EXPECT_LT(glm::distance(found, scale * truth(place)), tolerance) << "at " << place.x << "," << place.y;
    }
}

void expect_refusal(const std::function<void()>& action, const Names& words) {
    const std::string message = error_from(action);
    for (const std::string& word : words) EXPECT_PRED_FORMAT2(testing::IsSubstring, word, message);
}

void expect_bad_file(const std::string& bytes, const std::string& cause) {
    write_file(scratch("bad.data"), bytes);
    expect_refusal([] { WeatherFile(scratch("bad.data")).wind("", 0); }, {cause, "bad.data"});
}

}  // namespace

TEST(Grib2json, PairsComponentsByTimeWhateverTheirOrder) {
    nlohmann::json records = grib2json([](glm::dvec2 place) { return 2.0 * truth(place); }, 36);
    for (const auto& record : grib2json(truth)) records.insert(records.begin() + 1, record);
    const auto file = saved(records);
    EXPECT_EQ(file->times(""), (Names{"2024-02-28 12:00 UTC", "2024-03-01 00:00 UTC"}));
    expect_truth(file->wind("10m", 0), round_the_world);
    expect_truth(file->wind("", 1), round_the_world, 0.05, 2.0);
    expect_refusal([&] { file->wind("", 2); }, {"--time-step", "1 (2024-03-01 00:00 UTC)"});
    expect_refusal([&] { file->wind("250", 0); }, {"--level", "10 m"});
    expect_refusal([&] { file->scalar("snow", "", 0); }, {"--overlay", "none, speed"});
}

TEST(Grib2json, TakesRegionsGapsRepeatedColumnsAndAByteOrderMark) {
    nlohmann::json region = grib2json(truth, 0, {170.0, 10.0}, {11, 11});
    region[0]["data"][0] = nullptr;
    write_file(scratch("marked.json"), "\xEF\xBB\xBF\r\n" + region.dump(1));
    const Wind wind = WeatherFile(scratch("marked.json")).wind("", 0);
    expect_truth(wind, {{179.0, 1.0}, {-171.0, -9.0}});
    for (const glm::dvec2 place : {glm::dvec2(171, 9), {169, 0}, {0, 0}, {180, 11}}) EXPECT_FALSE(wind.at(place));

    const Wind repeated = saved(grib2json(truth, 0, {-180.0, 90.0}, {181, 91}))->wind("", 0);
    EXPECT_TRUE(repeated.east.grid.wraps());
    expect_truth(repeated, round_the_world);
}

TEST(WeatherFile, SaysWhyItRefusesAFile) {
    const nlohmann::json good = grib2json(truth, 0, {0.0, 10.0}, {3, 3});
    const auto with = [&](const char* key, const nlohmann::json& value) {
        nlohmann::json changed = good;
        changed[0]["header"][key] = value;
        return changed.dump();
    };
    expect_bad_file("", "empty");
    expect_bad_file("lon,lat,u,v", "not GRIB");
    expect_bad_file("\x1f\x8b...", "unpack");
    expect_bad_file(good.dump().substr(0, 90), "not JSON");
    expect_bad_file("[1]", "not JSON");
    expect_bad_file("\x89PNG", "bad.json");
    expect_bad_file(with("parameterNumber", 1), "no northward wind");
    expect_bad_file(with("surface1Value", 80), "no northward wind");
    expect_bad_file(with("nx", 4), "9 values");
    expect_bad_file(with("ny", 2'000'000'000), "limit");
    expect_bad_file(with("nx", 1e308), "nx is 1e+308");
    expect_bad_file(with("scanMode", 0.5), "scanMode is 0.5");
    expect_bad_file(with("parameterUnit", "K"), "not a speed");
    expect_refusal([] { WeatherFile{scratch("absent.grib")}; }, {"absent.grib", "no such file"});
}

TEST(WindPicture, HasItsFirstPixelAtTheDateLineAndTheNorthPole) {
    Image image({360, 180});
    for (int y = 0; y < 180; ++y) {
        for (int x = 0; x < 360; ++x) {
            const glm::dvec2 share = (truth({x - 180.0, 90.0 - y}) + glm::dvec2(17.0, 16.0)) / glm::dvec2(35.0, 32.0);
            image.at(x, y) = glm::u8vec4(glm::round(255.0 * share), 0, 255);
        }
    }
    write_png(scratch("picture.png"), image);
    write_file(scratch("picture.json"),
               R"({"date": "2016-11-20T00:00Z", "uMin": -17, "uMax": 18, "vMin": -16, "vMax": 16})");
    for (const char* name : {"picture.png", "picture.json"}) {
        expect_truth(WeatherFile(scratch(name)).wind("", 0), round_the_world, 0.08);
    }
}

TEST(WindPicture, RefusesASizeThatNoIntCanHold) {
    write_png(scratch("tall.png"), Image({4, 2}));
    write_file(scratch("tall.json"), R"({"height": 1e308, "uMin": -21, "uMax": 26, "vMin": -21, "vMax": 21})");
    expect_refusal([] { WeatherFile{scratch("tall.png")}; }, {"tall.png", "height is 1e+308"});
}

TEST(Regrid, FollowsACurvedGridOverThePole) {
    // A polar stereographic grid, whose x axis points along the Earth's.
    CurvedGrid grid{{40, 40}, {}};
    std::vector<float> values;
    for (int i = 0; i < 1600; ++i) {
        const int row = i / 40;
        const glm::dvec2 map = 0.02 * (glm::dvec2(i % 40, row) - 19.3);
        grid.places_degrees.push_back(glm::degrees(
            glm::dvec2(std::atan2(map.y, map.x), std::atan2(1.0, 0.0) - 2.0 * std::atan(glm::length(map) / 2.0))));
        values.push_back(static_cast<float>(map.x));
    }
    const Slice slice = slice_from_curved_grid(grid, values, true);
    const Field angles{slice.field.grid, slice.x_axis_radians};
    for (const glm::dvec2 place : {glm::dvec2(-120, 89.8), {10, 89.99}, {160, 80}, {45, 62}}) {
        const double radius = 2.0 * std::tan(glm::radians(90.0 - place.y) / 2.0);
        EXPECT_NEAR(slice.field.at(place), radius * std::cos(glm::radians(place.x)), 1e-4);
        EXPECT_NEAR(glm::degrees(angles.at(place)), -90.0 - place.x + (place.x > 90.0 ? 360.0 : 0.0), 0.3);
    }
    EXPECT_TRUE(std::isnan(slice.field.at({0.0, 62.0})));
}

#ifdef WITH_grib
#include <eccodes.h>

namespace {

using Keys = std::vector<std::pair<const char*, double>>;
using Handle = std::unique_ptr<codes_handle, int (*)(codes_handle*)>;

/// One of ecCodes' sample messages, with these keys set and a value worked out for each node.
Handle message(const char* sample, const Keys& keys, const std::function<double(glm::dvec2)>& value,
               const char* packing = "grid_simple") {
    Handle handle(codes_grib_handle_new_from_samples(nullptr, sample), codes_handle_delete);
    for (const auto& [key, number] : keys) {
        const bool whole = !std::string_view(key).ends_with("Degrees");
        EXPECT_EQ(whole ? codes_set_long(handle.get(), key, std::lround(number))
                        : codes_set_double(handle.get(), key, number),
                  0)
            << key;
    }
    long columns = 0, rows = 0, count = 0;
    codes_get_long(handle.get(), "Ni", &columns);
    codes_get_long(handle.get(), "Nj", &rows);
    codes_get_long(handle.get(), "numberOfDataPoints", &count);
    std::vector<double> values(columns == CODES_MISSING_LONG ? count : columns * rows), latitudes(values),
        longitudes(values);
    codes_set_double_array(handle.get(), "values", values.data(), values.size());
    EXPECT_EQ(codes_grib_get_data(handle.get(), latitudes.data(), longitudes.data(), values.data()), 0);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = value({longitudes[i], latitudes[i]});
    codes_set_long(handle.get(), "bitsPerValue", 16);
    EXPECT_EQ(codes_set_double_array(handle.get(), "values", values.data(), values.size()), 0);
    std::size_t length = std::strlen(packing);
    EXPECT_EQ(codes_set_string(handle.get(), "packingType", packing, &length), 0);
    return handle;
}

std::string bytes_of(const Handle& handle) {
    const void* start = nullptr;
    std::size_t size = 0;
    codes_get_message(handle.get(), &start, &size);
    return {static_cast<const char*>(start), size};
}

Keys operator+(Keys first, const Keys& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Keys lon_lat_grid(glm::dvec2 first, glm::dvec2 last, glm::ivec2 size, int scanning_mode = 0) {
    return {{"Ni", size.x},
            {"Nj", size.y},
            {"scanningMode", scanning_mode},
            {"longitudeOfFirstGridPointInDegrees", first.x},
            {"latitudeOfFirstGridPointInDegrees", first.y},
            {"longitudeOfLastGridPointInDegrees", last.x},
            {"latitudeOfLastGridPointInDegrees", last.y},
            {"iDirectionIncrementInDegrees", 3},
            {"jDirectionIncrementInDegrees", 3}};
}
const Keys global = lon_lat_grid({0, 90}, {357, -90}, {120, 61});

Handle component(int which, const char* sample, const Keys& keys, const Formula& wind = truth,
                 const char* packing = "grid_simple") {
    return message(
        sample, Keys{{"paramId", 131 + which}} + keys, [&](glm::dvec2 place) { return wind(place)[which]; }, packing);
}

std::string both(const char* sample, const Keys& keys, const Formula& wind = truth,
                 const char* packing = "grid_simple") {
    return bytes_of(component(0, sample, keys, wind, packing)) + bytes_of(component(1, sample, keys, wind, packing));
}

WeatherFile grib_file(const std::string& bytes) {
    write_file(scratch("wind.grib"), bytes);
    return WeatherFile(scratch("wind.grib"));
}

}  // namespace

TEST(Grib, ReadsEveryOrderOfNodesInBothEditions) {
    for (const char* sample : {"regular_ll_pl_grib1", "regular_ll_pl_grib2"}) {
        for (const Keys& grid :
             {global, lon_lat_grid({180, 90}, {177, -90}, {120, 61}), lon_lat_grid({0, -90}, {357, 90}, {120, 61}, 64),
              lon_lat_grid({357, 90}, {0, -90}, {120, 61}, 128), lon_lat_grid({0, 90}, {357, -90}, {120, 61}, 32)}) {
            SCOPED_TRACE(testing::Message() << sample << " mode " << grid[2].second << " from " << grid[3].second);
            expect_truth(grib_file(both(sample, grid)).wind("", 0), round_the_world);
        }
    }
}

TEST(Grib, ReadsGaussianGridsCcsdsPackingAndAStaggeredV) {
    for (const char* sample : {"regular_gg_pl_grib2", "reduced_gg_pl_32_grib2"}) {
        expect_truth(grib_file(both(sample, {})).wind("", 0), round_the_world);
    }
    expect_truth(grib_file(both("regular_ll_pl_grib2", global, truth, "grid_ccsds")).wind("", 0), round_the_world);
    const Keys shifted = lon_lat_grid({1.5, 88.5}, {358.5, -88.5}, {120, 60});
    expect_truth(grib_file(bytes_of(component(0, "regular_ll_pl_grib2", global)) +
                           bytes_of(component(1, "regular_ll_pl_grib2", shifted)))
                     .wind("", 0),
                 round_the_world);
}

TEST(Grib, FindsVInTheSameMessageAsU) {
    codes_multi_handle* pair = codes_grib_multi_handle_new(nullptr);
    for (const int which : {0, 1})
        codes_grib_multi_handle_append(component(which, "regular_ll_pl_grib2", global).get(), 4, pair);
    std::FILE* file = std::fopen(scratch("pair.grib").string().c_str(), "wb");
    codes_grib_multi_handle_write(pair, file);
    std::fclose(file);
    codes_grib_multi_handle_delete(pair);
    expect_truth(WeatherFile(scratch("pair.grib")).wind("", 0), round_the_world);
}

TEST(Grib, TurnsGridRelativeWindsToEastAndNorth) {
    const Keys lambert = {{"gridDefinitionTemplateNumber", 30},
                          {"Nx", 60},
                          {"Ny", 45},
                          {"shapeOfTheEarth", 6},
                          {"latitudeOfFirstGridPointInDegrees", 20},
                          {"longitudeOfFirstGridPointInDegrees", 235},
                          {"LoVInDegrees", 265},
                          {"LaDInDegrees", 45},
                          {"Latin1InDegrees", 45},
                          {"Latin2InDegrees", 45},
                          {"Dx", 1e8},
                          {"Dy", 1e8},
                          {"scanningMode", 64},
                          {"resolutionAndComponentFlags", 56}};
    // A cone that touches at 45°N turns its meridians by sin 45° for each degree of longitude.
    const Formula along_grid = [](glm::dvec2 place) {
        const double turn = std::sqrt(0.5) * glm::radians(wrap_degrees(place.x - 265.0));
        return glm::dmat2(std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn)) * truth(place);
    };
    const Wind wind = grib_file(both("regular_ll_pl_grib2", lambert, along_grid)).wind("", 0);
    expect_truth(wind, {{-122.0, 40.0}, {-95.0, 35.0}, {-72.0, 48.0}});
    EXPECT_FALSE(wind.at({-135.0, 22.0}));

    // On a rotated grid, a spin about the grid's own pole blows straight along its rows.
    const Keys rotated =
        lon_lat_grid({345, -12}, {15, 12}, {11, 9}, 64) + Keys{{"latitudeOfSouthernPoleInDegrees", -40},
                                                               {"longitudeOfSouthernPoleInDegrees", 10},
                                                               {"resolutionAndComponentFlags", 56}};
    const Formula spin =
        solid_body({-std::cos(glm::radians(40.0)) * std::cos(glm::radians(10.0)),
                    -std::cos(glm::radians(40.0)) * std::sin(glm::radians(10.0)), std::sin(glm::radians(40.0))});
    const Formula along_rows = [&](glm::dvec2 place) { return glm::dvec2(10.0 * glm::length(spin(place)), 0.0); };
    const glm::dvec2 found =
        grib_file(both("rotated_ll_pl_grib2", rotated, along_rows)).wind("", 0).at({28.0, 52.0}).value_or(glm::vec2(0));
    EXPECT_LT(glm::distance(found, 10.0 * spin({28.0, 52.0})), 0.1);
}

TEST(Grib, ChoosesLevelsAndTheNearestScalar) {
    const char* sample = "regular_ll_pl_grib2";
    const Formula jet = [](glm::dvec2 place) { return 3.0 * truth(place); };
    std::string bytes = both(sample, global + Keys{{"level", 250}}, jet) + both(sample, global + Keys{{"level", 850}});
    for (const double level : {300.0, 1000.0}) {
        bytes += bytes_of(message(sample, global + Keys{{"paramId", 130}, {"level", level}},
                                  [&](glm::dvec2 place) { return level + place.y; }));
    }
    const WeatherFile file = grib_file(bytes);
    EXPECT_EQ(file.levels(), (Names{"850 hPa", "250 hPa"}));
    expect_truth(file.wind("", 0), round_the_world);
    expect_truth(file.wind("250", 0), round_the_world, 0.1, 3.0);
    EXPECT_NEAR(file.scalar("temperature", "250", 0).field.at({5.0, 20.0}), 320.0, 0.01);
    EXPECT_EQ(file.scalar("t", "850", 0).title + file.scalar("t", "850", 0).units, "Temperature, 1000 hPaK");

    bytes += both(sample, global + Keys{{"typeOfFirstFixedSurface", 103}, {"level", 10}});
    EXPECT_EQ(grib_file(bytes).level(""), "10 m");
    expect_bad_file(bytes.substr(0, bytes.size() - 99), "cut short");
    expect_bad_file(bytes_of(component(0, sample, global)), "no northward wind");
}
#else
TEST(Grib, NamesThePackageThatItNeeds) {
    expect_bad_file("GRIB....", "libeccodes-dev");
}
#endif

#ifdef WITH_netcdf
#include <netcdf.h>

namespace {

struct NetcdfArray {
    const char* name;
    std::vector<int> dimensions;
    std::vector<std::pair<const char*, std::string>> attributes;
    std::vector<double> values;
    bool packed = false;
};

/// The first arrays are the coordinates, one for each dimension.
WeatherFile netcdf_file(const std::vector<NetcdfArray>& arrays, int format = 0) {
    int file = 0, id = 0;
    EXPECT_EQ(nc_create(to_text(scratch("wind.nc")).c_str(), format, &file), 0);
    for (const NetcdfArray& array : arrays) {
        if (array.dimensions.size() == 1) nc_def_dim(file, array.name, array.values.size(), &id);
        nc_def_var(file, array.name, array.packed ? NC_SHORT : NC_FLOAT, static_cast<int>(array.dimensions.size()),
                   array.dimensions.data(), &id);
        for (const auto& [key, text] : array.attributes) nc_put_att_text(file, id, key, text.size(), text.data());
        std::vector<double> stored = array.values;
        if (array.packed) {
            const double scale = 0.01, offset = 3.0, fill = -999.0;
            nc_put_att_double(file, id, "scale_factor", NC_DOUBLE, 1, &scale);
            nc_put_att_double(file, id, "add_offset", NC_DOUBLE, 1, &offset);
            nc_put_att_double(file, id, "_FillValue", NC_SHORT, 1, &fill);
            for (double& value : stored) value = std::isnan(value) ? fill : std::round((value - offset) / scale);
        }
        nc_enddef(file);
        EXPECT_EQ(nc_put_var_double(file, id, stored.data()), 0);
        nc_redef(file);
    }
    nc_close(file);
    return WeatherFile(scratch("wind.nc"));
}

}  // namespace

TEST(Netcdf, UnpacksLevelsTimesAndGaps) {
    const std::vector<double> latitudes = evenly_spaced(90, -90, 61), longitudes = evenly_spaced(0, 357, 120);
    std::array<std::vector<double>, 2> wind;
    for (const double scale : {1.0, 2.0, 3.0, 4.0}) {
        for (const double y : latitudes) {
            for (const double x : longitudes) {
                for (const int i : {0, 1})
                    wind.at(i).push_back(std::hypot(x - 30.0, y) < 1.0 ? NAN : scale * truth({x, y})[i]);
            }
        }
    }
    const WeatherFile file =
        netcdf_file({{"time", {0}, {{"units", "hours since 1900-1-1 00:00:0.0"}}, {1034376, 1034382}},
                     {"level", {1}, {{"units", "millibars"}}, {500, 1000}},
                     {"latitude", {2}, {}, latitudes},
                     {"longitude", {3}, {}, longitudes},
                     {"vo", {0, 1, 2, 3}, {{"units", "s**-1"}}, wind[0]},
                     {"u", {0, 1, 2, 3}, {{"units", "m s**-1"}}, wind[0], true},
                     {"v", {0, 1, 2, 3}, {{"units", "m s**-1"}}, wind[1], true}});
    EXPECT_EQ(file.times(""), (Names{"2018-01-01 00:00 UTC", "2018-01-01 06:00 UTC"}));
    EXPECT_EQ(file.overlays(), (Names{"none", "speed", "vo"}));
    expect_truth(file.wind("", 0), round_the_world, 0.1, 2.0);
    expect_truth(file.wind("500", 1), round_the_world, 0.1, 3.0);
    EXPECT_FALSE(file.wind("", 0).at({31.0, 1.0}));
    expect_bad_file(read_file(scratch("wind.nc")).substr(0, 200'000), "cut short");
}

TEST(Netcdf, ReadsCurrentsInCentimetresStoredByColumnOnUnevenRows) {
    const std::vector<double> latitudes = {-20, -17, -15, -14, -13.5, -11}, longitudes = {176, 178, -180, -178};
    std::array<std::vector<double>, 2> current;
    for (const double x : longitudes) {
        for (const double y : latitudes) {
            for (const int i : {0, 1}) current.at(i).push_back(truth({x, y})[i]);
        }
    }
    const WeatherFile file = netcdf_file(
        {{"depth", {0}, {{"units", "m"}}, {0.5}},
         {"x", {1}, {{"units", "degrees_east"}}, longitudes},
         {"y", {2}, {{"units", "degrees_north"}}, latitudes},
         {"one", {0, 1, 2}, {{"units", "cm/s"}, {"standard_name", "eastward_sea_water_velocity"}}, current[0]},
         {"two", {0, 1, 2}, {{"units", "cm s-1"}, {"standard_name", "northward_sea_water_velocity"}}, current[1]}},
        NC_NETCDF4);
    EXPECT_EQ(file.level(""), "0.5 m deep");
    expect_truth(file.wind("", 0), {{179.6, -16.8}, {-178.5, -12.0}}, 0.0005, 0.01);
}
#else
TEST(Netcdf, NamesThePackageThatItNeeds) {
    expect_bad_file("CDF\x01....", "libnetcdf-dev");
}
#endif
