// Times in the real calendar, and in the simpler ones that climate models keep.
#pragma once

#include <compare>
#include <string>

namespace formats {

struct Time {
    bool dated = false;
    /// With a date: seconds from the year 0 if every month had 31 days, which keeps order in any calendar.
    double order = 0.0;

    /// "2023-06-01 12:00 UTC", or "no date".
    std::string text() const;
    auto operator<=>(const Time&) const = default;
};

/// A moment that times are counted from.
class Epoch {
public:
    /// Takes "2024-06-21T14:30+02:00", "1900-1-1 00:00:0.0" and the like, and one of CF's names for a calendar.
    explicit Epoch(const std::string& text, const std::string& calendar_name = "proleptic_gregorian");
    Time plus(double later_seconds, double later_months = 0.0) const;

private:
    enum class Calendar { mixed, gregorian, julian, no_leap, all_leap, thirty_days };
    double first_day(int month_count) const;

    Calendar calendar = Calendar::gregorian;
    int months = 0;        // since the year 0
    double seconds = 0.0;  // into that month, in UTC
};

}  // namespace formats
