#include "common/runner/options.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <sstream>

#include "common/error.hpp"

namespace {

std::string pair_text(glm::dvec2 pair) {
    return number_text(pair.x) + "," + number_text(pair.y);
}

}  // namespace

std::string number_text(double value) {
    std::ostringstream text;
    // A number that came from a float has only seven digits worth showing.
    text.precision(value == static_cast<float>(value) && value != std::floor(value) ? 7 : 12);
    text << value;
    return text.str();
}

double parse_number(const std::string& text, Range range, bool whole) {
    std::istringstream words(text);
    double value = 0.0;
    std::string rest;
    if (!(words >> value) || words >> rest || value < range.least || value > range.most ||
        (whole && value != std::floor(value))) {
        throw Error("'" + text + "' is not a " + (whole ? "whole " : "") + "number from " + number_text(range.least) +
                    " to " + number_text(range.most));
    }
    return value;
}

glm::dvec2 parse_pair(const std::string& text, const PairForm& form) {
    if (std::count(text.begin(), text.end(), ',') != 1) {
        throw Error("'" + text + "' is not " + form.form + ": give two numbers with one comma between them");
    }
    const std::size_t comma = text.find(',');
    try {
        return {parse_number(text.substr(0, comma), form.first), parse_number(text.substr(comma + 1), form.second)};
    } catch (const Error& error) {
        throw Error(std::string("in ") + form.form + ", " + error.what());
    }
}

int parse_choice(const std::string& text, const std::vector<std::string>& names) {
    const auto folded = [](unsigned char letter) {
        return letter == '_' || letter == ' ' ? '-' : std::tolower(letter);
    };
    std::string listed;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (std::ranges::equal(text, names[i], {}, folded, folded)) return static_cast<int>(i);
        listed += (i == 0 ? "" : ", ") + names[i];
    }
    throw Error("'" + text + "' is not one of " + listed);
}

Setting& Options::add(const std::string& name, bool& value, const std::string& help) {
    const auto read = [&value](auto& text) { value = parse_choice(text, {"false", "true"}) == 1; };
    const auto write = [&value] { return value ? "true" : "false"; };
    return settings.emplace_back(Setting{name, help, "", read, write, Setting::Row::tick_box});
}

Setting& Options::add(const std::string& name, Path& value, const std::string& help) {
    const auto read = [&value](const std::string& text) {
        if (text.empty()) throw Error("the path is empty");
        value = to_path(text);
    };
    return settings.emplace_back(Setting{name, help, "PATH", read, [&value] { return to_text(value); }});
}

Setting& Options::add(const std::string& name, std::string& value, const std::string& help) {
    const auto read = [&value](auto& text) { value = text; };
    return settings.emplace_back(Setting{name, help, "TEXT", read, [&value] { return value; }});
}

Setting& Options::add(const std::string& name, glm::dvec2& value, PairForm form, const std::string& help) {
    const auto read = [&value, form](auto& text) { value = parse_pair(text, form); };
    return settings.emplace_back(Setting{name, help, form.form, read, [&value] { return pair_text(value); }});
}

Setting& Options::add(const std::string& name, std::optional<glm::dvec2>& value, PairForm form,
                      const std::string& help) {
    const auto read = [&value, form](auto& text) { value = parse_pair(text, form); };
    const auto write = [&value] { return value ? pair_text(*value) : ""; };
    return settings.emplace_back(Setting{name, help, form.form, read, write});
}

Setting& Options::add(const std::string& name, std::vector<glm::dvec2>& values, PairForm form,
                      const std::string& help) {
    const auto read = [&values, form](auto& text) { values.push_back(parse_pair(text, form)); };
    Setting& setting = settings.emplace_back(Setting{name, help, form.form, read, [] { return ""; }});
    setting.repeats = true;
    return setting;
}
