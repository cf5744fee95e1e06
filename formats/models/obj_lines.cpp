// Splits an OBJ into statements, and checks them on their way to tinyobjloader.
#include <algorithm>
#include <utility>

#include "formats/models/obj.hpp"

namespace formats {
namespace {

bool skip(std::string_view& text, char letter) {
    if (!text.starts_with(letter)) return false;
    text.remove_prefix(1);
    return true;
}

std::size_t skip_digits(std::string_view& text) {
    std::size_t count = 0;
    while (count < text.size() && text[count] >= '0' && text[count] <= '9') ++count;
    text.remove_prefix(count);
    return count;
}

void skip_sign(std::string_view& text) {
    if (!skip(text, '-')) skip(text, '+');
}

/// Such as 7, 7/2, 7//-1 or 7/2/-1.
bool is_corner(std::string_view word) {
    for (int part = 0; part < 3; ++part) {
        if (part == 1 && skip(word, '/')) continue;
        skip_sign(word);
        const std::string_view number = word;
        const std::size_t digits = skip_digits(word);
        if (digits > 9 || number.find_first_not_of('0') >= digits) return false;
        if (!skip(word, '/')) return word.empty();
    }
    return false;
}

}  // namespace

bool is_number(std::string_view word) {
    skip_sign(word);
    std::size_t digits = skip_digits(word);
    if (skip(word, '.')) {
        digits += skip_digits(word);
    } else if (skip(word, ',') && (digits == 0 || skip_digits(word) == 0)) {
        return false;
    }
    if (digits == 0) return false;
    if (!skip(word, 'e') && !skip(word, 'E')) return word.empty();
    skip_sign(word);
    digits = skip_digits(word);
    return digits >= 1 && digits <= 3 && word.empty();
}

void append_number(std::string& text, std::string_view number) {
    text.append(" ").append(number);
    std::replace(text.end() - std::ssize(number), text.end(), ',', '.');
}

std::string not_a_number(std::string_view word) {
    return "has \"" + std::string(word.substr(0, 40)) + "\" where a number such as 1.5 should be";
}

Statements::Statements(std::string_view text) : rest_(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {}

bool Statements::next() {
    const auto is_space = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    words.clear();
    for (bool continued = false; (words.empty() || continued) && !rest_.empty(); ++line) {
        const auto end = std::ranges::find_if(rest_, [](char letter) { return letter == '\n' || letter == '\r'; });
        for (auto start = std::find_if_not(rest_.begin(), end, is_space); start != end;) {
            // A name may have a # in it, as in "usemtl Material #25".
            const bool naming = !words.empty() && words[0].size() > 2;
            if (*start == '#' && (!naming || start + 1 == end || is_space(start[1]))) break;
            const auto stop = std::find_if(start, end, is_space);
            words.emplace_back(start, stop);
            start = std::find_if_not(stop, end, is_space);
        }
        continued = !words.empty() && words.back().ends_with('\\');
        if (continued) words.back().remove_suffix(1);
        if (continued && words.back().empty()) words.pop_back();
        rest_ = {end, rest_.end()};
        skip(rest_, '\r');
        skip(rest_, '\n');
    }
    return !words.empty();
}

std::string Statements::from(std::size_t word) const {
    if (word >= words.size()) return "";
    std::string name(&words[word].front(), &words.back().back() + 1);
    std::erase_if(name, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\0'; });
    const bool quoted = name.size() > 1 && name.starts_with('"') && name.ends_with('"');
    return quoted ? name.substr(1, name.size() - 2) : name;
}

Error ObjLines::problem(const std::string& cause) const {
    return Error("line " + std::to_string(statements_.line) + " " + cause);
}

void ObjLines::pass_numbers(std::size_t fewest) {
    const auto& words = statements_.words;
    if (words.size() <= fewest) throw problem("has too few numbers");
    passed_ = words[0];
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (!is_number(word)) throw problem(not_a_number(word));
        const auto mark = std::ranges::find_if(word, [](char letter) { return letter == '.' || letter == ','; });
        // Where there are both, a comma may be there to separate thousands.
        if (mark != word.end() && std::exchange(decimal_mark_, *mark) == (*mark == '.' ? ',' : '.'))
            throw problem("has \"" + std::string(word.substr(0, 40)) +
                          "\"; write all numbers with points, or all with commas");
        append_number(passed_, word);
    }
    has_colours |= words[0] == "v" && words.size() > 6;
}

void ObjLines::pass_corners(Mode mode, std::size_t fewest) {
    const auto corners = std::span(statements_.words).subspan(1);
    has_short_faces |= corners.size() < fewest;
    if (corners.size() < fewest) return;
    passed_ = elements.size() % 65536 == 0 ? "o next\np" : "p";  // at each new object, tinyobjloader packs what it has
    for (std::string_view word : corners) {
        while (word.ends_with('/')) word.remove_suffix(1);
        if (!is_corner(word))
            throw problem("has \"" + std::string(word.substr(0, 40)) + "\" where an index, counted from 1, should be");
        passed_.append(" ").append(word);
    }
    elements.push_back({static_cast<std::uint32_t>(corners.size()), material_, mode});
}

ObjLines::int_type ObjLines::underflow() {
    passed_.clear();
    while (passed_.empty()) {
        if (!statements_.next()) return traits_type::eof();
        const std::string_view keyword = statements_.words[0];
        if (keyword == "v" || keyword == "vn") pass_numbers(3);
        if (keyword == "vt") pass_numbers(1);
        if (keyword == "f") pass_corners(Mode::triangles, 3);
        if (keyword == "l") pass_corners(Mode::lines, 2);
        if (keyword == "p") pass_corners(Mode::points, 1);
        if (keyword == "curv" || keyword == "surf") has_curves = true;
        if (keyword == "mtllib") libraries.push_back(statements_.from(1));
        if (keyword != "usemtl") continue;
        const auto count = static_cast<int>(material_names.size());
        if (count > 100'000) throw problem("is over the limit of 100,000 materials");
        material_ = material_names.try_emplace(statements_.from(1), count).first->second;
    }
    passed_ += '\n';
    setg(passed_.data(), passed_.data(), passed_.data() + passed_.size());
    return traits_type::to_int_type(passed_[0]);
}

}  // namespace formats
