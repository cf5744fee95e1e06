// NetCDF's values, units and dimensions, on plain grids. netcdf_grid_test.cpp has the other grids.
#include "tests/formats_wind/expectations.hpp"

#if defined(WITH_netcdf) && defined(WITH_units)
#include "tests/formats_wind/made_up_netcdf.hpp"

namespace {

/// A file with axes for the square from 0° to 3°.
Netcdf square(std::map<std::string, std::size_t> dimensions = {}, int format = NC_NETCDF4) {
    return Netcdf(std::move(dimensions), format).axis("lat", {}, {3, 2, 1, 0}).axis("lon", {}, {0, 1, 2, 3});
}

/// Adds u and v that are the same everywhere, and equal.
Netcdf steady(Netcdf file, Names dimensions, const std::function<double(At)>& value,
              const Attributes& attributes = {}) {
    dimensions.insert(dimensions.end(), {"lat", "lon"});
    return file.pair({"u", "v"}, dimensions, attributes, [&](At at) { return glm::dvec2(value(at)); });
}

float u_of(const WeatherFile& file, int step = 0, const std::string& level = "") {
    return file.wind(level, step).east.at({0.5, 1.5});
}

double first_index(At at) {
    return at[0];
}

const Attributes hours = {{"units", "hours since 2024-06-21"}};

}  // namespace

TEST(Netcdf, UnpacksLevelsTimesAndGaps) {
    const Attributes packed = {
        {"units", "m s**-1"}, real("scale_factor", 0.01), real("add_offset", 3), {"_FillValue", {-9999}, NC_SHORT}};
    std::vector<double> longitudes, latitudes;
    for (int i = 0; i < 120; ++i) longitudes.push_back(3 * i);
    for (int i = 0; i < 61; ++i) latitudes.push_back(90 - 3 * i);
    const Names dimensions = {"time", "level", "latitude", "longitude"};
    const auto wind = [](At at) {
        const glm::dvec2 value = (1 + 2 * at[0] + at[1]) * truth({3 * at[3], 90 - 3 * at[2]});
        return at[2] == 30 && at[3] == 10 ? glm::dvec2(-9999) : glm::round((value - 3.0) / 0.01);
    };
    const Path path = Netcdf({}, 0)
                          .axis("time", {{"units", "hours since 1900-1-1 00:00:0.0"}}, {1034376, 1034382})
                          .axis("level", {{"units", "millibars"}}, {500, 1000})
                          .axis("latitude", {}, latitudes)
                          .axis("longitude", {}, longitudes)
                          .array("vo", dimensions, {{"units", "s**-1"}}, first_index)
                          .pair({"u", "v"}, dimensions, packed, wind, {}, NC_SHORT)
                          .save();
    const WeatherFile file(path);
    EXPECT_EQ(file.times(""), (Names{"2018-01-01 00:00 UTC", "2018-01-01 06:00 UTC"}));
    EXPECT_EQ(file.overlays(), (Names{"none", "speed", "power", "vo"}));
    EXPECT_EQ(file.scalar("vo", "", 1).field.at({7.0, 7.0}), 1.0f);
    expect_truth(file.wind("", 0), round_the_world, 0.1, 2.0);
    expect_truth(file.wind("500", 1), round_the_world, 0.1, 3.0);
    EXPECT_FALSE(file.wind("", 0).at({31.0, 1.0}));
    expect_bad_file(read_file(path).substr(0, 200'000), "cut short");
}

TEST(Netcdf, KnowsEveryWayToDeclareAGap) {
    struct Case {
        nc_type type;
        Attributes attributes;
        double five, gap;  // as stored
    };
    const Attribute hundredths = real("scale_factor", 0.01), fortieths = real("scale_factor", 0.025);
    for (const Case& each :
         std::vector<Case>{{NC_SHORT, {hundredths, {"valid_range", {-15000, 15000}, NC_SHORT}}, 500, 32700},
                           {NC_SHORT, {hundredths, {"valid_range", {-125, 160}, NC_FLOAT}}, 500, 17000},
                           {NC_SHORT, {hundredths, {"valid_min", {0}, NC_INT}}, 500, -1},
                           {NC_SHORT, {hundredths}, 500, NC_FILL_SHORT},
                           {NC_FLOAT, {real("valid_max", 100)}, 5, 101},
                           {NC_FLOAT, {{"missing_value", {-88.8, -99.9}, NC_DOUBLE}}, 5, -99.9},
                           {NC_FLOAT, {{"missing_value", "-99"}}, 5, -99},
                           {NC_BYTE, {fortieths, {"_Unsigned", "true"}, {"_FillValue", {-1}, NC_BYTE}}, -56, -1},
                           {NC_BYTE, {fortieths, {"_Unsigned", "true"}, {"valid_range", {0, -6}, NC_BYTE}}, -56, -5}}) {
        SCOPED_TRACE(each.attributes.back().name + " " + std::to_string(each.gap));
        const auto stored = [&](At at) { return glm::dvec2(at[1] < 2 ? each.five : each.gap); };
        const Wind wind =
            square().pair({"u", "v"}, {"lat", "lon"}, each.attributes, stored, {}, each.type).open().wind("", 0);
        EXPECT_NEAR(wind.east.at({0.5, 1.5}), 5.0, 1e-5);
        EXPECT_FALSE(wind.at({2.5, 1.5}));
    }
}

TEST(Netcdf, ConvertsSpeedsAndRefusesWhatIsNotOne) {
    const auto in = [](const char* units) {
        return u_of(steady(square(), {}, [](At) { return 36; }, {{"units", units}}).open());
    };
    for (const char* units :
         {"m/s", "m s-1", "ms-1", "m.s^-1", "meter second-1", "metres per second", "M/S", "m/sec "}) {
        EXPECT_NEAR(in(units), 36.0, 1e-4) << units;
    }
    for (const char* units : {"knots", "kt", "Kts", "kn"}) EXPECT_NEAR(in(units), 18.52, 1e-4) << units;
    for (const char* units : {"km h-1", "km/h", "km/hr", "kph"}) EXPECT_NEAR(in(units), 10.0, 1e-4) << units;
    for (const char* units : {"cm s-1", "centimeter/s", "0.01 m/s"}) EXPECT_NEAR(in(units), 0.36, 1e-4) << units;
    for (const char* units : {"mph", "miles per hour"}) EXPECT_NEAR(in(units), 16.09344, 1e-4) << units;
    EXPECT_NEAR(in("ft/s"), 10.9728, 1e-4);
    for (const char* units : {"Beaufort", "s/m", "m2 s-1", "m s-2", "Pa"}) EXPECT_ERROR(in(units), units);
}

TEST(Netcdf, KnowsComponentsByTheirDescriptions) {
    for (const Names& each : {Names{"VAR_10U", "10 metre U wind component", "VAR_10V", "10 metre V wind component"},
                              Names{"Wind_E", "Zonal wind speed", "Wind_N", "Meridional wind speed"},
                              Names{"u_sur_eastward", "current", "v_sur_northward", "current"}}) {
        const WeatherFile file =
            square()
                .array(each[2], {"lat", "lon"}, {{"long_name", each[3].c_str()}}, [](At) { return 4; })
                .array(each[0], {"lat", "lon"}, {{"long_name", each[1].c_str()}}, [](At) { return 3; })
                .open();
        EXPECT_EQ(file.wind("", 0).at({0.5, 1.5}), glm::vec2(3, 4)) << each[0];
    }
}

TEST(Netcdf, TellsFromAndToAmongOtherWords) {
    const std::vector<std::pair<Attributes, float>> cases{
        {{{"long_name", "Direction (0 to 360)"}, {"units", "degT"}}, -5},
        {{{"standard_name", "th"}, {"units", "Degrees Clockwise from north"}}, -5},
        {{{"comment", "In the oceanographic convention"}}, 5}};
    for (const auto& [attributes, east] : cases) {
        const WeatherFile file = square()
                                     .array("WindSpd_SFC", {"lat", "lon"}, {}, [](At) { return 5; })
                                     .array("WindDir_SFC", {"lat", "lon"}, attributes, [](At) { return 90; })
                                     .open();
        EXPECT_NEAR(u_of(file), east, 1e-4) << attributes[0].text;
    }
}

TEST(Netcdf, MakesComponentsOfSpeedAndDirectionBeforeBlending) {
    const auto northward = [](const char* speed, const char* direction, const Attributes& attributes,
                              double turn = 360.0) {
        return square()
            .array(speed, {"lat", "lon"}, {{"units", "km/h"}}, [](At) { return 36; })
            .array(direction, {"lat", "lon"}, attributes, [&](At at) { return turn * (at[1] == 0 ? 359 : 1) / 360; })
            .open()
            .wind("", 0)
            .north.at({0.5, 1.5});
    };
    EXPECT_NEAR(northward("wspd", "wdir", {{"units", "degree_true"}}), -10.0, 0.01);
    EXPECT_NEAR(northward("si10", "wdir10", {{"units", "Degree true"}}), -10.0, 0.01);
    EXPECT_NEAR(northward("ws", "wd", {{"units", "radians"}}, glm::radians(360.0)), -10.0, 0.01);
    EXPECT_NEAR(northward("wind_speed", "d", {{"standard_name", "wind_from_direction"}}), -10.0, 0.01);
    EXPECT_NEAR(northward("wind_speed", "d", {{"standard_name", "wind_to_direction"}}), 10.0, 0.01);
    EXPECT_NEAR(northward("wind_speed", "wind_dir", {{"long_name", "blowing towards, clockwise from north"}}), 10.0,
                0.01);
    EXPECT_NEAR(northward("current_speed", "d", {{"standard_name", "sea_water_velocity_to_direction"}}), 10.0, 0.01);
    EXPECT_ERROR(northward("wspd", "wdir", {{"units", "compass points"}}), "compass points");
}

TEST(Netcdf, TakesEachTimeOfEra5FromTheVersionThatHasIt) {
    const auto stored = [](At at) { return at[0] == at[1] ? 1 + at[0] : NAN; };
    const WeatherFile file =
        steady(square().axis("time", hours, {0, 1}).axis("expver", {}, {1, 5}), {"time", "expver"}, stored).open();
    EXPECT_EQ(u_of(file, 0), 1.0f);
    EXPECT_EQ(u_of(file, 1), 2.0f);
}

TEST(Netcdf, ReadsEveryKindOfTimeAxis) {
    const auto times = [](const char* name, const Attributes& attributes, const std::vector<double>& values) {
        const WeatherFile file = steady(square().axis(name, attributes, values), {name}, first_index).open();
        EXPECT_EQ(u_of(file), 1.0f) << name;  // each is stored backwards
        return file.times("")[0];
    };
    EXPECT_EQ(times("date", {}, {20240201, 20240101}), "2024-01-01 00:00 UTC");
    EXPECT_EQ(times("time", {{"units", "day as %Y%m%d.%f"}}, {20240202, 20240201.75}), "2024-02-01 18:00 UTC");
    EXPECT_EQ(times("valid_time", {{"units", "seconds since 1970-01-01"}}, {2e9, 1718928000}), "2024-06-21 00:00 UTC");
    EXPECT_EQ(times("MT", {{"units", "Hour since 2024-06-21 00:00 -06:00"}}, {2, 1}), "2024-06-21 07:00 UTC");
    EXPECT_EQ(times("T", {{"units", "months since 1960-01-01"}}, {800, 770}), "2024-03-01 00:00 UTC");
    EXPECT_EQ(times("time", {{"units", "days since 2001-1-1"}, {"calendar", "360_day"}}, {60, 59}),
              "2001-02-30 00:00 UTC");
    EXPECT_EQ(times("month", {}, {2, 1}), "no date");
    EXPECT_ERROR(times("time", {{"units", "ticks since 2001-1-1"}}, {2, 1}), "ticks");
}

TEST(Netcdf, UnfoldsStartsByStepsAndPrefersTheLaterForecast) {
    for (const bool has_valid_time : {false, true}) {
        Netcdf netcdf = square().axis("time", hours, {0, 12}).axis("step", {{"units", "days"}}, {0, 0.25, 0.5});
        if (has_valid_time)
            netcdf.array("valid_time", {"time", "step"}, hours, [](At at) { return 12 * at[0] + 6 * at[1]; });
        const WeatherFile file = steady(netcdf, {"step", "time"}, [](At at) { return 10 * at[1] + at[0]; }).open();
        ASSERT_EQ(file.times("").size(), 5U);
        EXPECT_EQ(file.times("")[4], "2024-06-22 00:00 UTC");
        EXPECT_EQ((std::vector{u_of(file, 1), u_of(file, 2), u_of(file, 3)}), (std::vector{1.0f, 10.0f, 11.0f}));
    }
}

TEST(Netcdf, OrdersFilesByTheirSingleTimes) {
    const auto at_hour = [](double hour) {
        return steady(square().single("time", hours, hour), {}, [&](At) { return hour; }).save();
    };
    const WeatherFile file(std::vector{at_hour(12), at_hour(3), at_hour(6)});
    EXPECT_EQ((std::vector{u_of(file, 0), u_of(file, 1), u_of(file, 2)}), (std::vector{3.0f, 6.0f, 12.0f}));
}

TEST(Netcdf, ShowsAnEnsemblesFirstMemberAndRefusesOtherDimensions) {
    const WeatherFile file =
        steady(square().axis("number", {}, {2, 0, 1}).single("time", hours), {"number"}, first_index).open();
    EXPECT_EQ(file.times(""), Names{"2024-06-21 00:00 UTC, member 0"});
    EXPECT_EQ(u_of(file), 1.0f);
    EXPECT_ERROR(steady(square({{"scenario", 2}}), {"scenario"}, first_index).open(), "scenario");
    EXPECT_ERROR(steady(square().axis("quantile", {}, {0.1, 0.9}), {"quantile"}, first_index).open(), "quantile");
    EXPECT_EQ(u_of(steady(square({{"scenario", 1}}), {"scenario"}, first_index).open()), 0.0f);
}

TEST(Netcdf, StartsAtTheLevelNearestTheSurface) {
    const auto first = [](const char* name, const Attributes& attributes, const std::vector<double>& values) {
        const WeatherFile file = steady(square().axis(name, attributes, values), {name}, first_index).open();
        EXPECT_EQ(u_of(file), 1.0f) << name;
        return file.level("");
    };
    EXPECT_EQ(first("plev", {{"units", "Pa"}}, {85000, 100000}), "1000 hPa");
    EXPECT_EQ(first("p", {{"units", "mb"}}, {1013, 1050}), "1050 hPa");
    EXPECT_EQ(first("height", {{"units", "km"}}, {2, 0.5}), "500 m");
    EXPECT_EQ(first("z_t", {{"units", "centimeters"}, {"positive", "down"}}, {1500, 500}), "5 m deep");
    EXPECT_EQ(first("s_rho", {{"positive", "up"}}, {-0.75, -0.25}), "s_rho -0.25");
    EXPECT_EQ(first("hybrid", {{"positive", "down"}}, {136, 137}), "hybrid 137");
}

TEST(Netcdf, PairsEachUWithItsOwnV) {
    Netcdf netcdf = square();
    for (const auto& [name, value] : {std::pair("u_mean", 1), {"u_tide", 2}, {"v_tide", 2}, {"v_mean", 1}}) {
        netcdf.array(name, {"lat", "lon"}, {{"standard_name", *name == 'u' ? "eastward_wind" : "northward_wind"}},
                     [same = value](At) { return same; });
    }
    const WeatherFile file = netcdf.open();
    EXPECT_EQ(file.wind("", 0).at({1.0, 1.0}), glm::vec2(1.0f));
    EXPECT_EQ(file.wind("surface (u_tide)", 0).at({1.0, 1.0}), glm::vec2(2.0f));
}
#else
TEST(Netcdf, NamesThePackageThatItNeeds) {
#ifdef WITH_netcdf
    GTEST_SKIP() << "needs libudunits2-dev";
#endif
    expect_bad_file("CDF\x01....", "libnetcdf-dev");
}
#endif
