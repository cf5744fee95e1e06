#include "formats/wind/calendar.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <map>

#include "formats/wind/variable.hpp"

namespace formats {

constexpr int seconds_per_day = 86400;
constexpr int most_months = 12 * 100'000;

std::string Time::text() const {
    if (!dated) return "no date";
    const auto days = static_cast<int>(order / seconds_per_day);
    const auto minutes = static_cast<int>(std::fmod(order, seconds_per_day) / 60.0);
    std::array<char, 80> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02d-%02d %02d:%02d UTC", days / (12 * 31), days / 31 % 12 + 1,
                  days % 31 + 1, minutes / 60, minutes % 60);
    return text.data();
}

Epoch::Epoch(const std::string& text, const std::string& calendar_name) {
    using enum Calendar;
    static const std::map<std::string, Calendar> calendars = {
        {"", mixed},           {"standard", mixed},      {"gregorian", mixed}, {"proleptic_gregorian", gregorian},
        {"julian", julian},    {"noleap", no_leap},      {"365_day", no_leap}, {"all_leap", all_leap},
        {"366_day", all_leap}, {"360_day", thirty_days}, {"360", thirty_days}, {"no_leap", no_leap}};
    const auto known = calendars.find(lower_case(calendar_name));
    if (known == calendars.end()) throw Error("its calendar, '" + calendar_name + "', is not understood");
    calendar = known->second;

    enum Part { Year = 1, Month = 3, Day, Hour, Minute, Second, Sign, ZoneHour, ZoneMinute };
    const auto part = parts(text, R"( *(\d{1,4})(-?)(\d\d?)\2(\d\d?))"
                                  R"((?:[ T_]+(\d\d?)(?::?(\d\d?)(?::?(\d\d?)(?:\.\d*)?)?)?)?)"
                                  R"( *(?:Z|UTC|GMT)? *(?:([+-])(\d\d?):?(\d\d)?| 0?0:?00)? *)");
    const auto number = [&](Part which) { return part.empty() ? 0 : std::stoi("0" + part[which]); };
    months = 12 * number(Year) + number(Month) - 1;
    if (number(Month) < 1 || number(Month) > 12 || number(Day) < 1 || number(Hour) > 24 || number(Minute) > 59 ||
        number(Day) > first_day(months + 1) - first_day(months)) {
        throw Error("its date '" + text + "' is not understood; one that is would be 2024-06-21 14:30 +02:00");
    }
    const int zone_minutes = (part[Sign] == "-" ? -1 : 1) * (60 * number(ZoneHour) + number(ZoneMinute));
    seconds =
        seconds_per_day * (number(Day) - 1) + 60 * (60 * number(Hour) + number(Minute) - zone_minutes) + number(Second);
}

double Epoch::first_day(int month_count) const {
    if (calendar == Calendar::thirty_days) return 30.0 * month_count;
    // Years are counted from March, so that a leap day ends one, and from 400 years early, so that none is negative.
    const int from_march = month_count - 2 + 12 * 400;
    const int years = from_march / 12;
    const int days = 365 * years + (153 * (from_march % 12) + 2) / 5;
    if (calendar == Calendar::no_leap) return days;
    if (calendar == Calendar::all_leap) return days + years;
    const bool is_julian = calendar == Calendar::julian || (calendar == Calendar::mixed && month_count < 12 * 1582 + 9);
    const int dropped_leap_days = is_julian ? 5 : years / 100 - years / 400;  // 5 makes the two agree in the year 200
    const int leap_days = years / 4 - dropped_leap_days;
    return days + leap_days;
}

Time Epoch::plus(double later_seconds, double later_months) const {
    const double month = months + std::floor(later_months);
    double wanted = NAN;
    if (month >= 0.0 && month < most_months) {
        const auto whole = static_cast<int>(month);
        const double day = glm::mix(first_day(whole), first_day(whole + 1), glm::fract(later_months));
        wanted = std::round(day * seconds_per_day + seconds + later_seconds);
    }
    const auto start = [&](int month_count) { return first_day(month_count) * seconds_per_day; };
    int low = 0;
    int high = most_months;
    if (!(wanted >= start(low) && wanted < start(high))) throw Error("it has a time outside the years 0 to 99,999");
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        (start(middle) <= wanted ? low : high) = middle;
    }
    return {true, 31.0 * seconds_per_day * low + wanted - start(low)};
}

}  // namespace formats
