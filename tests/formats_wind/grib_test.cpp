#include "tests/formats_wind/expectations.hpp"

#ifdef WITH_grib
#include <eccodes.h>

namespace {

using Keys = std::vector<std::pair<const char*, double>>;
using Handle = std::unique_ptr<codes_handle, int (*)(codes_handle*)>;

/// One of ecCodes' sample messages, with these keys set.
Handle sample_with(const char* sample, const Keys& keys) {
    Handle handle(codes_grib_handle_new_from_samples(nullptr, sample), codes_handle_delete);
    for (const auto& [key, number] : keys) {
        const bool whole = !std::string_view(key).ends_with("Degrees");
        EXPECT_EQ(whole ? codes_set_long(handle.get(), key, std::lround(number))
                        : codes_set_double(handle.get(), key, number),
                  0)
            << key;
    }
    return handle;
}

/// The same, with a value worked out for each node.
Handle message(const char* sample, const Keys& keys, const std::function<double(glm::dvec2)>& value,
               const char* packing = "grid_simple") {
    Handle handle = sample_with(sample, keys);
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
    const Keys cone = {{"gridDefinitionTemplateNumber", 30},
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
    const Wind wind = grib_file(both("regular_ll_pl_grib2", cone, along_grid)).wind("", 0);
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

#ifdef WITH_projections
TEST(Grib, ReadsProjectedGridsInEveryScanningMode) {
    std::vector<std::pair<Projection, Keys>> maps = {
        {lambert,
         {{"gridDefinitionTemplateNumber", 30},
          {"LoVInDegrees", 265},
          {"LaDInDegrees", 45},
          {"Latin1InDegrees", 45},
          {"Latin2InDegrees", 45},
          {"Dx", 5e7},
          {"Dy", 5e7}}},
        {polar,
         {{"gridDefinitionTemplateNumber", 20},
          {"orientationOfTheGridInDegrees", 315},
          {"LaDInDegrees", 60},
          {"Dx", 5e7},
          {"Dy", 5e7}}},
        {mercator, {{"gridDefinitionTemplateNumber", 10}, {"LaDInDegrees", 0}, {"Di", 5e7}, {"Dj", 5e7}}}};
    const Keys south = {{"projectionCentreFlag", 128}};
    maps.emplace_back(
        southern(lambert),
        maps[0].second + south + Keys{{"LaDInDegrees", -45}, {"Latin1InDegrees", -45}, {"Latin2InDegrees", -45}});
    maps.emplace_back(southern(polar), maps[1].second + south);  // true at "60", as in GRIB 1
    const glm::ivec2 size(17, 13);
    for (const auto& [map, keys] : maps) {
        for (int mode = 0; mode < 256; mode += 16) {
            SCOPED_TRACE(testing::Message() << "template " << keys[0].second << " mode " << mode);
            const glm::dvec2 way((mode & 128) != 0 ? -1 : 1, (mode & 64) != 0 ? 1 : -1);
            const glm::dvec2 first_km = glm::dvec2(600, 0) - way * glm::dvec2(400, 300);
            const glm::dvec2 first = map.place(first_km);
            std::string bytes;
            for (const int which : {0, 1}) {
                std::vector<double> values;
                const int length = (mode & 32) != 0 ? size.y : size.x;
                for (int i = 0; i < size.x * size.y; ++i) {
                    glm::ivec2 node(i % length, i / length);
                    if ((mode & 16) != 0 && node.y % 2 == 1) node.x = length - 1 - node.x;
                    if ((mode & 32) != 0) std::swap(node.x, node.y);
                    values.push_back(map.wind(first_km + 50.0 * way * glm::dvec2(node))[which]);
                }
                const Handle handle =
                    sample_with("regular_ll_pl_grib2",
                                keys + Keys{{"paramId", 131 + which},
                                            {"Nx", size.x},
                                            {"Ny", size.y},
                                            {"shapeOfTheEarth", 6},
                                            {"scanningMode", mode},
                                            {"resolutionAndComponentFlags", 56},
                                            {"bitsPerValue", 16},
                                            {"longitudeOfFirstGridPointInDegrees", wrap_degrees(first.x, 0.0)},
                                            {"latitudeOfFirstGridPointInDegrees", first.y}});
                codes_set_double_array(handle.get(), "values", values.data(), values.size());
                bytes += bytes_of(handle);
            }
            expect_truth(grib_file(bytes).wind("", 0), map);
        }
    }
}
#endif

TEST(Grib, ReadsSpeedAndDirection) {
    const Formula polar_form = [](glm::dvec2 place) {
        const glm::dvec2 wind = truth(place);
        return glm::dvec2(glm::length(wind), 180.0 + glm::degrees(std::atan2(wind.x, wind.y)));
    };
    for (const char* sample : {"regular_ll_pl_grib1", "regular_ll_pl_grib2"}) {
        const auto part = [&](int which, int id) {
            return bytes_of(
                message(sample, global + Keys{{"paramId", id}}, [&](glm::dvec2 at) { return polar_form(at)[which]; }));
        };
        expect_truth(grib_file(part(0, 10) + part(1, 3031)).wind("", 0), round_the_world);
        expect_bad_file(part(0, 10), "no direction");
    }
}

TEST(Grib, ShowsTheFirstMemberOfTheLatestForecast) {
    const auto forecast = [](int which, int member, int start_hour, double scale) {
        const Keys keys = {{"productDefinitionTemplateNumber", 1},
                           {"perturbationNumber", member},
                           {"dataDate", 20240621},
                           {"dataTime", 100 * start_hour},
                           {"forecastTime", 12 - start_hour}};
        return bytes_of(
            component(which, "regular_ll_pl_grib2", global + keys, [&](glm::dvec2 at) { return scale * truth(at); }));
    };
    const WeatherFile file = grib_file(forecast(0, 2, 6, 2.0) + forecast(1, 1, 0, 3.0) + forecast(0, 1, 0, 3.0) +
                                       forecast(1, 1, 6, 1.0) + forecast(0, 1, 6, 1.0) + forecast(1, 2, 6, 2.0));
    EXPECT_EQ(file.times(""), Names{"2024-06-21 12:00 UTC, member 1"});
    expect_truth(file.wind("", 0), round_the_world);
    expect_bad_file(forecast(0, 1, 0, 1.0) + forecast(1, 2, 0, 1.0), "no northward wind");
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
