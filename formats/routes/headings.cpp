#include "formats/routes/headings.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "common/error.hpp"

namespace formats {
namespace {

// Text is compared as lower-case words with a space on each side of each: " start station lat ".
using Words = std::string;

const std::array<Words, 2> end_words{
    " from origin orig o source src start begin pickup pick pu departure depart dep 1 ",
    " to destination dest dst target end finish dropoff drop arrival arrive arr 2 "};
const Words name_words = " name label station airport port city place location zone country code iata ";
const Words time_words = " start begin end finish pickup dropoff departure depart dep arrival arrive arr ";

std::vector<std::string> split(const Words& words) {
    std::istringstream stream(words);
    std::vector<std::string> list;
    for (std::string word; stream >> word;) list.push_back(word);
    return list;
}

bool has(const Words& words, const std::string& word) {
    return words.find(" " + word + " ") != Words::npos;
}

bool has_any(const Words& words, const Words& wanted) {
    return std::ranges::any_of(split(words), [&](const std::string& word) { return has(wanted, word); });
}

/// "pickupLat", "PICKUP_LAT" and "Pickup lat." all give " pickup lat ", and "lat1" gives " lat 1 ".
Words words_of(const std::string& heading) {
    std::string text = tidied(heading.substr(0, 200)), words;
    if (const std::size_t at = text.find("°"); at != std::string::npos) text.replace(at, 2, " ");
    unsigned char before = ' ';
    for (const unsigned char letter : text) {
        if ((std::isupper(letter) && std::islower(before)) || !std::isdigit(letter) != !std::isdigit(before))
            words += ' ';
        words += letter > 127 || std::isalnum(letter) ? static_cast<char>(std::tolower(letter)) : ' ';
        before = letter;
    }
    return " " + tidied(words) + " ";
}

/// 0 for a start and 1 for an end, if the words say one and not the other. Numbers count only where no word does.
std::optional<int> end_of(const Words& words, bool by_numbers = true) {
    std::array<bool, 2> said{};
    for (const std::string& word : split(words)) {
        for (const int end : {0, 1}) said[end] |= !has(" 1 2 ", word) && has(end_words[end], word);
    }
    if (!said[0] && !said[1] && by_numbers) said = {has(words, "1"), has(words, "2")};
    return said[0] == said[1] ? std::nullopt : std::optional<int>(said[1]);
}

/// What stands in brackets is left out, unless it is the only word on which end this is.
Words without_unit(const std::string& heading) {
    const std::size_t bracket = heading.find_first_of("([");
    const Words all = words_of(heading), before = words_of(heading.substr(0, bracket));
    return bracket == 0 || (end_of(all) && !end_of(before)) ? all : before;
}

/// The longitudes and latitudes whose headings are otherwise alike.
struct Group {
    Words label;
    std::array<std::vector<std::size_t>, 2> columns;

    std::size_t pairs() const { return std::min(columns[0].size(), columns[1].size()); }
};

/// Takes the word for longitude (0) or latitude (1) out of a heading: a whole word, or else either end of one.
std::optional<int> take_axis(Words& words) {
    for (const auto& [before, after] : {std::pair(" ", " "), std::pair("", " "), std::pair(" ", "")}) {
        for (const std::string axis : {"longitude", "latitude", "lat", "lng", "long", "lon"}) {
            const std::string wanted = before + axis + after;
            const std::size_t at = words.find(wanted);
            if (at == Words::npos) continue;
            words = words_of(words.replace(at, wanted.size(), " "));
            return axis.starts_with("lat");
        }
    }
    return std::nullopt;
}

/// From left to right.
std::vector<Group> groups_in(const Headings& headings) {
    std::vector<Group> groups;
    std::map<Words, std::size_t> numbers;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        Words label = without_unit(headings[column]);
        const std::optional<int> axis = take_axis(label), end = end_of(label);
        if (!axis) continue;
        const Words key = end && split(label).size() == 1 ? end_words[*end] : label;  // origin_lon goes with from_lat
        const auto [entry, is_new] = numbers.try_emplace(key, groups.size());
        if (is_new) groups.push_back({label});
        groups[entry->second].columns[*axis].push_back(column);
    }
    return groups;
}

std::string listed(const Headings& headings, const std::vector<Group>& groups) {
    std::string list;
    for (const Group& group : groups) {
        for (const auto& axis : group.columns) {
            for (const std::size_t column : axis) list += (list.empty() ? "'" : ", '") + tidied(headings[column]) + "'";
        }
    }
    return list.empty() ? "none" : list.substr(0, 500);
}

/// The two pairs, with the start's first.
std::vector<Group> choose_pairs(const Headings& headings) {
    const std::vector<Group> found = groups_in(headings);
    const auto problem = [&](const std::string& cause) {
        return Error(cause + ". Its longitudes and latitudes are " + listed(headings, found) +
                     "; head them like from_lon,from_lat,to_lon,to_lat");
    };
    std::vector<Group> pairs;
    for (const Group& group : found) {
        const auto& [lons, lats] = group.columns;
        if (group.pairs() > 0 && lons.size() != lats.size()) throw problem("two columns stand for the same thing");
        for (std::size_t i = 0; i < group.pairs(); ++i) pairs.push_back({group.label, {{{lons[i]}, {lats[i]}}}});
    }
    if (pairs.size() < 2) throw problem("it needs a longitude and a latitude for each end");
    if (pairs.size() > 2) std::erase_if(pairs, [](const Group& pair) { return !end_of(pair.label); });
    if (pairs.size() != 2) throw problem("it is unclear which two pairs of columns are the ends");
    // A lone 1 says nothing: pandas heads the second of two latitudes "lat.1".
    const bool by_numbers = end_of(pairs[0].label) == 1 || end_of(pairs[1].label) == 1;
    const std::optional<int> first = end_of(pairs[0].label, by_numbers), second = end_of(pairs[1].label, by_numbers);
    if (first && first == second) throw problem("two pairs of columns stand for the same end");
    if (first == 1 || second == 0) std::swap(pairs[0], pairs[1]);
    return pairs;
}

/// 0 unless the heading is this end's, and otherwise speaks only of names and kinds of place.
int fitness_as_name(Words words, int end, const Words& label) {
    if (words.ends_with("name ")) words.insert(words.size() - 5, " ");
    if (words.starts_with(" name")) words.insert(5, " ");
    const std::vector<std::string> own = split(label);
    const bool labelled = !own.empty() && std::ranges::all_of(own, [&](auto& word) { return has(words, word); });
    if (!labelled && end_of(words) != end) return 0;
    for (const std::string& word : split(words)) {
        if (!has(label, word) && !has(end_words[end], word) && !has(name_words, word)) return 0;
    }
    if (has(words, "name")) return 3;
    if (has_any(words, name_words)) return 1;
    // On its own, "start" is as likely a time, and "source" a credit.
    return has_any(words, " from to origin destination ") || (labelled && !has_any(words, time_words)) ? 2 : 0;
}

}  // namespace

std::string tidied(std::string_view text) {
    std::string tidy;
    while (!text.empty()) {
        std::size_t blank = static_cast<unsigned char>(text[0]) <= ' ' ? 1 : 0;
        for (const std::string_view space : {"\u00A0", "\u2007", "\u202F"})
            blank += text.starts_with(space) * space.size();
        if (blank == 0) tidy += text[0];
        if (blank > 0 && !tidy.empty() && tidy.back() != ' ') tidy += ' ';
        text.remove_prefix(std::max<std::size_t>(blank, 1));
    }
    if (tidy.ends_with(' ')) tidy.pop_back();
    return tidy;
}

Likeness likeness_of(const Headings& headings) {
    Likeness likeness;
    for (const Group& group : groups_in(headings)) {
        likeness.pairs += group.pairs();
        likeness.headings += group.columns[0].size() + group.columns[1].size();
    }
    return likeness;
}

std::array<EndColumns, 2> end_columns(const Headings& headings) {
    const std::vector<Group> pairs = choose_pairs(headings);
    std::array<EndColumns, 2> ends;
    for (const int end : {0, 1}) {
        const Group& pair = pairs[end];
        ends[end] = {pair.columns[0][0], pair.columns[1][0], name_column(headings, end, pair.label)};
        for (const std::size_t column : {ends[end].lon, ends[end].lat}) {
            const std::string& heading = headings[column];
            const Words unit = words_of(heading.substr(std::min(heading.find_first_of("(["), heading.size())));
            if (has_any(words_of(heading), " rad radians ") ||
                has_any(unit, " w west south m metres meters ft feet ") || unit == " s ")
                throw Error("'" + tidied(heading) + "' is not in degrees east or north; convert it");
        }
    }
    if (ends[0].name == ends[1].name) ends[0].name = ends[1].name = std::nullopt;
    return ends;
}

Column name_column(const Headings& headings, int end, const std::string& label) {
    Column best;
    int best_fitness = 0;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const int fitness = fitness_as_name(without_unit(headings[column]), end, label);
        if (fitness > best_fitness) best = column, best_fitness = fitness;
    }
    return best;
}

Column column_called(const Headings& headings, const std::string& word) {
    const auto found = std::ranges::find(headings, " " + word + " ", without_unit);
    return found == headings.end() ? Column() : Column(found - headings.begin());
}

}  // namespace formats
