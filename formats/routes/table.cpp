// Routes from a table, as spreadsheets save it.
#include <algorithm>
#include <sstream>

#include "common/error.hpp"
#include "formats/routes/collector.hpp"
#include "formats/routes/csv_rows.hpp"
#include "formats/routes/headings.hpp"

namespace formats {
namespace {

constexpr int most_title_rows = 20;

struct Header {
    CsvRow row;
    char separator = ',';
    Likeness likeness;
};

/// The row near the top, and the separator, that give the most longitudes and latitudes.
Header find_header(std::string_view text) {
    Header best;
    for (const char separator : {',', ';', '\t', '|'}) {
        int rows = 0;
        const auto consider = [&](const CsvRow& row) {
            if (const Likeness likeness = likeness_of(row.cells); likeness > best.likeness)
                best = {row, separator, likeness};
            return ++rows <= most_title_rows && best.likeness.pairs < 2;
        };
        try {
            for_each_row(text.substr(0, 1 << 20), separator, consider);
        } catch (const Error&) {
            continue;  // with the wrong separator, every quotation mark seems misplaced
        }
    }
    return best;
}

void replace_first(std::string& text, std::string_view old, std::string_view with) {
    if (const std::size_t at = text.find(old); at != std::string::npos) text.replace(at, old.size(), with);
}

/// One row, seen through the header. Each function throws an Error that gives the cause.
struct Cells {
    const Header& header;
    const CsvRow& row;

    std::string heading(std::size_t column) const { return tidied(header.row.cells[column]); }

    std::string text(Column column) const {
        if (!column || *column >= row.cells.size()) return "";
        const std::string& cell = row.cells[*column];
        try {
            if (std::ranges::any_of(cell, [](unsigned char byte) { return byte > 127; }))
                (void)to_path(cell).u32string();
        } catch (const std::runtime_error&) {
            throw Error(heading(*column) + " is not UTF-8 text; save the file as \"CSV UTF-8\"");
        }
        return tidied(cell);
    }

    double degrees(std::size_t column, int limit) const {
        std::string cell = text(column);
        if (cell.empty()) throw Error(heading(column) + " is empty");
        // No angle has thousands, so a comma can only be a decimal one.
        replace_first(cell, ",", ".");
        replace_first(cell, "−", "-");
        if (cell.ends_with("°")) replace_first(cell, "°", "");
        std::istringstream words(cell);
        std::string rest;
        if (double value = 0.0; words >> value && !(words >> rest) && std::abs(value) <= limit) return value;
        throw Error(heading(column) + " is '" + text(column) + "', which is not a number of degrees from " +
                    std::to_string(-limit) + " to " + std::to_string(limit));
    }

    Place place(const EndColumns& end) const { return {text(end.name), {degrees(end.lon, 360), degrees(end.lat, 90)}}; }

    void check_length() const {
        for (std::size_t i = header.row.cells.size(); i < row.cells.size(); ++i) {
            if (row.cells[i].empty()) continue;
            throw Error(std::string("it has more cells than there are headings; quote any cell that holds a '") +
                        header.separator + "'");
        }
    }
};

}  // namespace

Network parse_table(std::string_view text) {
    const Header header = find_header(text);
    const std::array<EndColumns, 2> ends = end_columns(header.row.cells);
    const Column count = column_called(header.row.cells, "count");
    Collector collector;
    for_each_row(text, header.separator, [&](const CsvRow& row) {
        if (row.line <= header.row.line || row.cells == header.row.cells) return true;  // joined files repeat it
        return collector.attempt("line", row.line, [&] {
            const Cells cells{header, row};
            cells.check_length();
            const Place from = cells.place(ends[0]), to = cells.place(ends[1]);
            collector.add_route(from, to, cells.text(count));
        });
    });
    return std::move(collector.network);
}

std::vector<Place> read_places(const Path& path) {
    Header header;
    std::vector<Place> places;
    for_each_row(read_file(path), ',', [&](const CsvRow& row) {
        if (header.row.cells.empty()) {
            header.row = row;
            header.row.cells.resize(3);
        } else {
            places.push_back(Cells{header, row}.place({.lon = 1, .lat = 2, .name = 0}));
        }
        return true;
    });
    return places;
}

}  // namespace formats
