#include "lessons/planet/date.hpp"

#include <gtest/gtest.h>
#include <random>

#include "common/error.hpp"

namespace {

void expect_refusal(const std::string& text, const std::string& cause) {
    try {
        ADD_FAILURE() << "'" << text << "' was read as " << Date::parse(text).text();
    } catch (const Error& error) {
        EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
}

}  // namespace

TEST(Date, CountsDaysFromNoonOnTheFirstDayOf2000) {
    EXPECT_EQ(Date::parse("2000-01-01T12:00:00Z").days_since_j2000, 0.0);
    EXPECT_EQ(Date::parse("1970-01-01").days_since_j2000, 2440587.5 - 2451545.0);  // Julian day numbers
    EXPECT_EQ(Date::parse("1900-01-01").days_since_j2000, 2415020.5 - 2451545.0);
}

TEST(Date, ReadsEveryWayOfWritingOneMoment) {
    for (const char* text :
         {"2024-06-21T12:00:00Z", "2024-06-21T12:00:00", "2024-06-21T12:00", "2024-06-21T12", "2024-06-21 12:00",
          "2024-06-21t12:00z", "2024-06-21T12:00:00.000Z", "2024-06-21T14:00+02:00", "2024-06-21T17:30:00+0530",
          "2024-06-21T04:00-08", "2024-06-21T08:30-03:30", "2024-06-22T01:00+13:00", "2024-06-21 14:00:00 +0200",
          "2024-06-21 12:00:00 UTC", "20240621T120000Z", " 2024-06-21T12:00Z\r\n"}) {
        EXPECT_EQ(Date::parse(text).text(), "2024-06-21T12:00:00Z") << text;
    }
}

TEST(Date, ReadsMidnightsFractionsAndLeapSeconds) {
    EXPECT_EQ(Date::parse("2024-02-29").text(), "2024-02-29T00:00:00Z");
    EXPECT_EQ(Date::parse("2024-02-29T24:00").text(), "2024-03-01T00:00:00Z");
    EXPECT_EQ(Date::parse("2016-12-31T23:59:60Z").text(), "2017-01-01T00:00:00Z");
    EXPECT_EQ(Date::parse("2017-01-01T08:59:60+09:00").text(), "2017-01-01T00:00:00Z");
    EXPECT_NEAR(Date::parse("2000-01-01T12:00:00.25").days_since_j2000 * 86400, 0.25, 1e-6);
    EXPECT_NEAR(Date::parse("2000-01-01T12:00:01,050").days_since_j2000 * 86400, 1.05, 1e-6);
}

TEST(Date, RefusesWithTheCause) {
    expect_refusal("2023-02-30", "28 days");
    expect_refusal("1900-02-29", "28 days");
    expect_refusal("2023-04-00", "30 days");
    expect_refusal("2023-13-01", "months run");
    for (const char* time : {"25:00", "24:00:01", "12:60", "12:00:60", "23:59:60", "12:00+24:00", "12:00+01:60"}) {
        expect_refusal(std::string("2023-03-04T") + time, "impossible");
    }
    for (const char* text : {"03/04/2023", "3.4.2023", "03-04-05", "03-04-2023 12:00"}) {
        expect_refusal(text, "ambiguous");
    }
    for (const char* text : {"", "tomorrow", "2023", "2023-03", "202303", "2023-3-4", "2023-0304", "2023-03-04T",
                             "2023-03-04-05:00", "2023-03-04T12:00 EST", "2023-03-04T12:00Zx"}) {
        expect_refusal(text, "not an ISO 8601");
    }
    expect_refusal(std::string(1'000'000, '1'), "too long");
}

TEST(Date, RunsFrom1800To2050) {
    EXPECT_EQ(Date::parse("1800-01-01"), Date::earliest());
    EXPECT_EQ(Date::parse("2050-12-31T23:59:59.9"), Date::latest());
    EXPECT_EQ(Date::parse("2051-01-01T00:30+01:00").text(), "2050-12-31T23:30:00Z");
    for (const char* text : {"1799-12-31T23:59:59", "2051-01-01", "1800-01-01T00:30+01:00", "0001-01-01"}) {
        expect_refusal(text, "1800 to 2050");
    }
    EXPECT_EQ(Date{}.plus_seconds(1e30).text(), "2050-12-31T23:59:59Z");
    EXPECT_EQ(Date{}.plus_seconds(-1e30).text(), "1800-01-01T00:00:00Z");
    EXPECT_EQ(Date{}.plus_seconds(-90).text(), "2000-01-01T11:58:30Z");
}

TEST(Date, ReadsBackWhatItPrints) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> days(Date::earliest().days_since_j2000, Date::latest().days_since_j2000);
    for (int i = 0; i < 500; ++i) {
        const Date date{days(random)};
        EXPECT_NEAR(Date::parse(date.text()).days_since_j2000, date.days_since_j2000, 0.501 / 86400) << date.text();
    }
}

TEST(Date, SlidersStayWithinTheDayAndTheYear) {
    const Date date = Date::parse("1964-03-01T06:30");
    EXPECT_DOUBLE_EQ(date.hour_of_day(), 6.5);
    EXPECT_EQ(date.day_of_year(), 61);
    EXPECT_EQ(date.with_hour_of_day(0).text(), "1964-03-01T00:00:00Z");
    EXPECT_EQ(date.with_hour_of_day(24).text(), "1964-03-01T23:59:59Z");
    EXPECT_EQ(date.with_day_of_year(1).text(), "1964-01-01T06:30:00Z");
    EXPECT_EQ(date.with_day_of_year(366).text(), "1964-12-31T06:30:00Z");
    EXPECT_EQ(Date::parse("2023-05-05").with_day_of_year(366).text(), "2023-12-31T00:00:00Z");
}

TEST(Date, TheEvenClockLeadsUtc) {
    const auto lead_seconds = [](const char* text) {
        const Date date = Date::parse(text);
        return (date.centuries() * 36525 - date.days_since_j2000) * 86400;
    };
    EXPECT_NEAR(lead_seconds("1900-01-01"), -2.7, 0.5);
    EXPECT_NEAR(lead_seconds("1972-01-01"), 32.184 + 10, 2.0);  // TT - TAI, and the leap seconds so far
    EXPECT_NEAR(lead_seconds("2024-01-01"), 32.184 + 37, 0.5);
}
