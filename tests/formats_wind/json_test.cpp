// The formats that need no library, and what all formats share: calendars, and joining several files.
#include "common/image.hpp"
#include "formats/wind/calendar.hpp"
#include "tests/formats_wind/expectations.hpp"

namespace {

WeatherFile joined(const std::vector<nlohmann::json>& files) {
    std::vector<Path> paths;
    for (const nlohmann::json& records : files) {
        paths.push_back(scratch("part" + std::to_string(paths.size()) + ".json"));
        write_file(paths.back(), records.dump());
    }
    return WeatherFile(paths);
}

nlohmann::json only(int record, const nlohmann::json& records) {
    return nlohmann::json::array({records[record]});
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
    expect_bad_file(with("scanMode", 8), "scanning mode");
    expect_bad_file(with("refTime", "2024-02-30"), "2024-02-30");
    expect_bad_file(with("forecastTime", 1e300), "outside the years");
#ifdef WITH_units
    expect_bad_file(with("parameterUnit", "K"), "not a speed");
#else
    expect_bad_file(with("parameterUnit", "knots"), "libudunits2-dev");
#endif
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

TEST(SeveralFiles, JoinComponentsAndTimesInAnyOrder) {
    const nlohmann::json early = grib2json(truth);
    const nlohmann::json late = grib2json([](glm::dvec2 place) { return 2.0 * truth(place); }, 6);
    const WeatherFile file = joined({only(0, late), only(1, early), only(1, late), early});
    EXPECT_EQ(file.times(""), (Names{"2024-02-28 12:00 UTC", "2024-02-28 18:00 UTC"}));
    expect_truth(file.wind("", 0), round_the_world);
    expect_truth(file.wind("", 1), round_the_world, 0.05, 2.0);
    expect_refusal([&] { joined({only(0, late), only(1, early)}); }, {"no northward wind", "part0.json", "part1.json"});
}

TEST(SeveralFiles, MustAgreeAboutPlacesAndValues) {
    const nlohmann::json world = grib2json(truth), east = grib2json(truth, 0, {11.0, 51.0}, {9, 9}),
                         west = grib2json(truth, 0, {-90.0, 50.0}, {9, 9});
    const Wind overlap = joined({only(0, east), only(1, world)}).wind("", 0);
    expect_truth(overlap, {{18.0, 44.0}});
    EXPECT_FALSE(overlap.at({0.0, 0.0}));
    expect_refusal([&] { joined({only(0, east), only(1, west)}).wind("", 0); }, {"do not overlap"});
    expect_refusal([&] { joined({east, west}).wind("", 0); }, {"two different fields", "part0.json", "part1.json"});
    expect_refusal([&] { joined({world, grib2json(solid_body({1, 2, 3}))}).wind("", 0); }, {"two different fields"});
}

TEST(Epoch, CountsInEveryCalendar) {
    const auto after = [](const char* epoch, const char* calendar, double days) {
        return Epoch(epoch, calendar).plus(86400.0 * days).text();
    };
    EXPECT_EQ(after("2000-01-01", "standard", 59.5), "2000-02-29 12:00 UTC");
    EXPECT_EQ(after("2000-01-01", "noleap", 59), "2000-03-01 00:00 UTC");
    EXPECT_EQ(after("2001-01-01", "366_day", 366 + 59), "2002-02-29 00:00 UTC");
    EXPECT_EQ(after("2000-01-01", "360_day", 3659), "2010-02-30 00:00 UTC");
    EXPECT_EQ(after("1900-01-01", "julian", 59), "1900-02-29 00:00 UTC");
    EXPECT_EQ(after("1582-09-01", "standard", 34), "1582-10-15 00:00 UTC");
    EXPECT_EQ(after("1-1-1 00:00:0.0", "", 711128), "1948-01-01 00:00 UTC");
    EXPECT_EQ(after("0001-01-01", "proleptic_gregorian", 711126), "1948-01-01 00:00 UTC");
    EXPECT_EQ(after("1970-01-01", "gregorian", -0.25), "1969-12-31 18:00 UTC");
    EXPECT_ERROR(Epoch("2000-01-01", "martian"), "martian");
}

TEST(Epoch, TakesTimeZones) {
    for (const char* text :
         {"2024-06-21 06:30", "2024-6-21 12:00:00 +5:30", "2024-06-20T22:30:00.000-0800", "20240621T063000Z",
          "2024-06-21_06:30:00", "2024-06-21 08:30:00 UTC+2", "2024-06-21 06:30:00 0:00"}) {
        EXPECT_EQ(Epoch(text).plus(0.0).text(), "2024-06-21 06:30 UTC") << text;
    }
    EXPECT_ERROR(Epoch("2024-06-21 06:30 CST"), "CST");
}
