// Tells from a table's headings, or a feature's properties, which holds what.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace formats {

using Headings = std::vector<std::string>;
using Column = std::optional<std::size_t>;

struct EndColumns {
    std::size_t lon = 0, lat = 0;
    Column name;
};

/// Trimmed, and with one plain space for each run of blanks, no-break spaces and control characters.
std::string tidied(std::string_view text);

/// How many headings look like a longitude's or a latitude's, and how many pairs they make.
struct Likeness {
    std::size_t pairs = 0, headings = 0;
    auto operator<=>(const Likeness&) const = default;
};
Likeness likeness_of(const Headings& headings);

/// The start's columns and the end's. It is an Error if there are not two pairs, or if it is unclear which two.
std::array<EndColumns, 2> end_columns(const Headings& headings);

/// The column that names the start (0) or the end (1). `label` is what that end's longitude and latitude are headed.
Column name_column(const Headings& headings, int end, const std::string& label = "");

/// The column with this one word for a heading, in capitals or not.
Column column_called(const Headings& headings, const std::string& word);

}  // namespace formats
