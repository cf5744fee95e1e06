#include "lessons/planet/date.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <date/date.h>
#include <regex>

#include "common/error.hpp"

namespace {

using Seconds = std::chrono::duration<double>;
using Moment = date::sys_time<Seconds>;

constexpr double seconds_per_day = 86400.0;
constexpr date::sys_seconds j2000 = date::sys_days(date::year(2000) / 1 / 1) + std::chrono::hours(12);

Date to_date(Moment moment) {
    return {Seconds(moment - j2000).count() / seconds_per_day};
}

/// Rounded, so that a midnight which a double misses by a microsecond does not fall on the day before.
date::sys_time<std::chrono::milliseconds> to_moment(Date when) {
    return j2000 + std::chrono::round<std::chrono::milliseconds>(Seconds(when.days_since_j2000 * seconds_per_day));
}

date::sys_days midnight(Date when) {
    return date::floor<date::days>(to_moment(when));
}

date::year year_of(Date when) {
    return date::year_month_day(midnight(when)).year();
}

bool is_last_minute_of_a_half_year(date::sys_seconds minute) {
    const date::sys_seconds next = minute + std::chrono::minutes(1);
    const date::year year = date::year_month_day(date::floor<date::days>(next)).year();
    return next == date::sys_days(year / 1 / 1) || next == date::sys_days(year / 7 / 1);
}

}  // namespace

Date Date::parse(const std::string& text) {
    // date::parse would take "03-04-05" for a day of the year 3, so the shape is settled first.
    static const std::regex iso_8601(R"(\s*(\d{4})(-?)(\d\d)\2(\d\d))"                           // day
                                     R"((?:[T ](\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?)"  // time
                                     R"((?: ?(?:Z|UTC|([+-])(\d\d)(?::?(\d\d))?))?)?\s*)",       // offset
                                     std::regex::icase);
    static const std::regex year_not_first(R"(\s*\d\d?[-/. ]\d\d?[-/. ]\d\d.*)");
    enum Field { Year = 1, Month = 3, Day, Hour, Minute, Second, Fraction, Sign, OffsetHour, OffsetMinute };

    constexpr std::size_t longest = 64;
    const std::string advice = "write year-month-day, as in 2024-06-21 or 2024-06-21T14:30:00+02:00";
    if (text.size() > longest) throw Error("this is too long to be a date: " + advice);
    const auto refusal = [&](const std::string& cause) { return Error("'" + text + "' " + cause); };

    std::smatch fields;
    if (!std::regex_match(text, fields, iso_8601)) {
        throw refusal(std::regex_match(text, year_not_first)
                          ? "is ambiguous, because countries put the day and month in different orders: " + advice
                          : "is not an ISO 8601 calendar date: " + advice);
    }
    const auto number = [&](Field field) { return fields[field].matched ? std::stoi(fields[field]) : 0; };

    const date::year_month_day day = date::year(number(Year)) / number(Month) / number(Day);
    if (!day.month().ok()) throw refusal("is impossible: months run from 01 to 12");
    if (!day.ok()) {
        const date::day last_day = (day.year() / day.month() / date::last).day();
        throw refusal("is impossible: that month has " + std::to_string(static_cast<unsigned>(last_day)) + " days");
    }
    if (number(OffsetHour) > 23 || number(OffsetMinute) > 59) {
        throw refusal("is impossible: an offset from UTC runs from -23:59 to +23:59");
    }

    const std::chrono::minutes clock(60 * number(Hour) + number(Minute));
    const std::chrono::minutes offset(60 * number(OffsetHour) + number(OffsetMinute));
    const date::sys_seconds minute = date::sys_days(day) + clock - (fields[Sign] == "-" ? -offset : offset);
    // Read as a whole number and scaled, since the decimal mark of std::stod follows the locale.
    const double fraction = std::stod("0" + fields.str(Fraction)) / std::pow(10.0, fields.length(Fraction));
    const Seconds second(number(Second) + fraction);

    const int last_second = is_last_minute_of_a_half_year(minute) ? 60 : 59;  // where leap seconds go
    const bool end_of_day = clock + second == std::chrono::hours(24);         // 24:00 is the next midnight
    if ((number(Hour) > 23 && !end_of_day) || number(Minute) > 59 || number(Second) > last_second) {
        throw refusal("is impossible: a day runs from 00:00:00 to 23:59:59");
    }

    const Moment moment = minute + second;
    if (moment < to_moment(earliest()) || moment >= to_moment(latest()) + Seconds(1)) {
        throw refusal("is out of range: the orbits are known from 1800 to 2050 (UTC), so choose a date in those years");
    }
    return to_date(moment).plus_seconds(0.0);
}

Date Date::now() {
    return to_date(std::chrono::system_clock::now()).plus_seconds(0.0);
}

Date Date::earliest() {
    return to_date(date::sys_days(date::year(1800) / 1 / 1));
}

Date Date::latest() {
    return to_date(date::sys_days(date::year(2051) / 1 / 1) - Seconds(1));
}

std::string Date::text() const {
    return date::format("%FT%TZ", std::chrono::round<std::chrono::seconds>(to_moment(*this)));
}

Date Date::plus_seconds(double seconds) const {
    const double days = days_since_j2000 + seconds / seconds_per_day;
    return {std::clamp(days, earliest().days_since_j2000, latest().days_since_j2000)};
}

double Date::hour_of_day() const {
    return Seconds(to_moment(*this) - midnight(*this)) / std::chrono::hours(1);
}

int Date::day_of_year() const {
    return 1 + static_cast<int>((midnight(*this) - date::sys_days(year_of(*this) / 1 / 1)).count());
}

Date Date::with_hour_of_day(double hour) const {
    return to_date(midnight(*this) + Seconds(std::clamp(3600.0 * hour, 0.0, seconds_per_day - 1.0)));
}

Date Date::with_day_of_year(int day) const {
    const int last_day = year_of(*this).is_leap() ? 366 : 365;
    return plus_seconds((std::clamp(day, 1, last_day) - day_of_year()) * seconds_per_day);
}

double Date::centuries() const {
    // How far the even clock was ahead (ΔT), every 20 years from 1800 to 2020. Later dates keep the last value.
    constexpr std::array lead_seconds{13.7, 12.0, 5.7, 7.9, -5.4, -2.7, 21.2, 24.3, 33.2, 50.5, 63.8, 69.2};
    constexpr double days_per_century = 36525.0;
    const double place = std::clamp(10.0 + 5.0 * days_since_j2000 / days_per_century, 0.0, 11.0);
    const std::size_t row = std::min(static_cast<std::size_t>(place), lead_seconds.size() - 2);
    const double lead = std::lerp(lead_seconds.at(row), lead_seconds.at(row + 1), place - static_cast<double>(row));
    return (days_since_j2000 + lead / seconds_per_day) / days_per_century;
}
