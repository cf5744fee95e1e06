#include "formats/routes/routes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>

#include "common/error.hpp"
#include "formats/routes/csv_rows.hpp"

namespace formats {
namespace {

constexpr std::size_t most_routes = 1'000'000, most_bad_rows = 1000, bad_rows_in_a_refusal = 10;
constexpr int most_megabytes = 200, most_title_rows = 20;

enum Column { from, from_lon, from_lat, to, to_lon, to_lat, count };
const std::array<std::string, 7> column_names{"from", "from_lon", "from_lat", "to", "to_lon", "to_lat", "count"};

/// Lower case, with only letters and digits: "From Lon" and "from_lon" are one heading.
std::string folded(const std::string& heading) {
    std::string letters;
    for (const unsigned char letter : heading.substr(0, heading.find('('))) {
        if (std::isalnum(letter)) letters += static_cast<char>(std::tolower(letter));
    }
    return letters;
}

std::map<std::string, Column> known_headings() {
    using Words = std::vector<std::string>;
    const std::array<Words, 2> ends{Words{"from", "origin", "source", "src", "start", "1"},
                                    Words{"to", "destination", "dest", "dst", "target", "end", "2"}};
    const std::array<Words, 3> parts{Words{"name"}, Words{"lon", "lng", "long", "longitude"}, Words{"lat", "latitude"}};
    std::map<std::string, Column> known{
        {"count", count}, {"from", from}, {"origin", from}, {"to", to}, {"destination", to}};
    for (int column = from; column < count; ++column) {
        for (const std::string& end : ends[column / 3]) {
            for (const std::string& part : parts[column % 3]) {
                known[end + part] = known[part + end] = static_cast<Column>(column);
            }
        }
    }
    return known;
}

struct Header {
    CsvRow row;
    char separator = ',';
    std::multimap<Column, std::size_t> positions;

    std::string missing() const {
        std::string names;
        for (const Column column : {from_lon, from_lat, to_lon, to_lat}) {
            if (!positions.contains(column)) names += (names.empty() ? "" : ", ") + column_names[column];
        }
        return names;
    }
};

/// The row near the top, and the separator, that give the most known headings.
Header find_header(std::string_view text) {
    static const std::map<std::string, Column> known = known_headings();
    Header best;
    for (const char separator : {',', ';', '\t', '|'}) {
        int rows = 0;
        const auto consider = [&](const CsvRow& row) {
            Header header{row, separator};
            for (std::size_t i = 0; i < row.cells.size(); ++i) {
                const auto found = known.find(folded(row.cells[i]));
                if (found != known.end()) header.positions.emplace(found->second, i);
            }
            if (header.positions.size() > best.positions.size()) best = header;
            return ++rows <= most_title_rows && !best.missing().empty();
        };
        try {
            for_each_row(text.substr(0, 1 << 20), separator, consider);
        } catch (const Error&) {
            continue;  // with the wrong separator, every quotation mark seems misplaced
        }
    }
    if (!best.missing().empty()) {
        throw Error("it has no column " + best.missing() + "; its first row should be like " +
                    "from,from_lon,from_lat,to,to_lon,to_lat");
    }
    for (const auto& [column, position] : best.positions) {
        if (best.positions.count(column) == 1) continue;
        throw Error("line " + std::to_string(best.row.line) + ": two columns stand for " + column_names[column] +
                    "; remove or rename one");
    }
    return best;
}

std::optional<double> number_in(const std::string& text) {
    std::istringstream words(text);
    double value = 0.0;
    std::string rest;
    if (!(words >> value) || words >> rest) return std::nullopt;
    return value;
}

void replace_first(std::string& text, std::string_view old, std::string_view with) {
    if (const std::size_t at = text.find(old); at != std::string::npos) text.replace(at, old.size(), with);
}

/// One row, seen through the header. Each function throws an Error that gives the cause.
struct Cells {
    const Header& header;
    const CsvRow& row;

    std::string text(Column column) const {
        const auto found = header.positions.find(column);
        if (found == header.positions.end() || found->second >= row.cells.size()) return "";
        std::string cell = row.cells[found->second];
        try {
            if (std::ranges::any_of(cell, [](unsigned char byte) { return byte > 127; }))
                (void)to_path(cell).u32string();
        } catch (const std::runtime_error&) {
            throw Error(column_names[column] + " is not UTF-8 text; save the file as \"CSV UTF-8\"");
        }
        std::ranges::replace_if(
            cell, [](unsigned char byte) { return byte < ' '; }, ' ');
        cell.erase(cell.find_last_not_of(' ') + 1);
        return cell.erase(0, cell.find_first_not_of(' '));
    }

    double degrees(Column column, int limit) const {
        std::string cell = text(column);
        if (cell.empty()) throw Error(column_names[column] + " is empty");
        // No angle has thousands, so a comma can only be a decimal one.
        replace_first(cell, ",", ".");
        replace_first(cell, "−", "-");
        if (cell.ends_with("°")) replace_first(cell, "°", "");
        if (const auto value = number_in(cell); value && std::abs(*value) <= limit) return *value;
        throw Error(column_names[column] + " is '" + text(column) + "', which is not a number of degrees from " +
                    std::to_string(-limit) + " to " + std::to_string(limit));
    }

    Place place(Column name, Column lon, Column lat) const {
        const double east = degrees(lon, 360), north = degrees(lat, 90);
        return {text(name), {std::remainder(east, 360.0), north}};
    }

    void check_length() const {
        for (std::size_t i = header.row.cells.size(); i < row.cells.size(); ++i) {
            if (row.cells[i].empty()) continue;
            throw Error(std::string("it has more cells than there are headings; quote any cell that holds a '") +
                        header.separator + "'");
        }
    }
};

Network parse_routes(std::string_view text) {
    if (text.substr(0, 4096).find('\0') != std::string::npos) {
        throw Error("it is not UTF-8 text; save it from the spreadsheet as \"CSV UTF-8\"");
    }
    const Header header = find_header(text);
    Network network;
    std::map<std::tuple<double, double, std::string>, std::size_t> seen;
    const auto number_of = [&](const Place& place) {
        const auto [entry, is_new] = seen.try_emplace({place.lon_lat.x, place.lon_lat.y, place.name}, seen.size());
        if (is_new) network.places.push_back(place);
        ++network.places[entry->second].routes;
        return entry->second;
    };
    for_each_row(text, header.separator, [&](const CsvRow& row) {
        if (row.line <= header.row.line || row.cells == header.row.cells) return true;  // joined files repeat it
        try {
            const Cells cells{header, row};
            cells.check_length();
            const Place start = cells.place(from, from_lon, from_lat), end = cells.place(to, to_lon, to_lat);
            const std::string how_many = cells.text(count);
            network.routes.push_back({number_of(start), number_of(end), how_many});
        } catch (const Error& error) {
            network.bad_rows.push_back("line " + std::to_string(row.line) + ": " + error.what());
        }
        if (network.routes.size() > most_routes) throw Error("it has over " + std::to_string(most_routes) + " routes");
        return network.bad_rows.size() <= most_bad_rows;
    });
    return network;
}

void refuse_bad_rows(const Network& network, BadRows choice) {
    const std::size_t bad = network.bad_rows.size();
    const bool hopeless = bad > most_bad_rows || network.routes.empty();
    if (bad == 0 && hopeless) throw Error("it has headings, but no routes");
    if (bad == 0 || (choice == BadRows::skip && !hopeless)) return;
    std::string message = bad > most_bad_rows ? "over " + std::to_string(most_bad_rows) : std::to_string(bad);
    message += bad == 1 ? " row is bad" : " rows are bad";
    message += hopeless ? "; mend what is listed" : "; mend what is listed, or pass --skip-bad-rows";
    for (std::size_t i = 0; i < std::min(bad, bad_rows_in_a_refusal); ++i) message += "\n  " + network.bad_rows[i];
    if (bad > bad_rows_in_a_refusal) message += "\n  and more";
    throw Error(message);
}

}  // namespace

Network read_routes(const Path& path, BadRows bad_rows) {
    const std::string text = read_file(path, most_megabytes);
    try {
        Network network = parse_routes(text);
        refuse_bad_rows(network, bad_rows);
        return network;
    } catch (const Error& error) {
        throw Error("cannot read routes from " + to_text(path) + ": " + error.what());
    }
}

std::vector<Place> read_places(const Path& path) {
    std::vector<Place> places;
    for_each_row(read_file(path), ',', [&](const CsvRow& row) {
        const auto& cells = row.cells;
        if (row.line > 1)
            places.push_back({cells.at(0), {number_in(cells.at(1)).value(), number_in(cells.at(2)).value()}});
        return true;
    });
    return places;
}

}  // namespace formats
