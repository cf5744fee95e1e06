// A setting is declared once, which gives its flag, its validation and its row in the panel.
#pragma once

#include <deque>
#include <functional>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "common/files.hpp"

struct Range {
    double least = 0.0, most = 1.0;
    bool logarithmic = false;  ///< how its slider moves
};

/// Two numbers with a comma between them.
struct PairForm {
    const char* form;
    Range first, second;
};
constexpr PairForm longitude_latitude{"LON,LAT", {-360.0, 360.0}, {-90.0, 90.0}};

// Each parser throws an Error that says what it wanted.
double parse_number(const std::string& text, Range range, bool whole = false);
glm::dvec2 parse_pair(const std::string& text, const PairForm& form);
int parse_choice(const std::string& text, const std::vector<std::string>& names);
std::string number_text(double value);

/// The flag and the panel both go through `read`, so they cannot disagree about what is allowed.
struct Setting {
    enum class Row { none, tick_box, slider, list, field };

    std::string name, help;
    std::string form;  ///< how --help shows the value; empty for a switch
    std::function<void(const std::string&)> read;
    std::function<std::string()> write;  ///< empty text for a value that is not set
    Row row = Row::none;
    Range range;
    bool whole = false, repeats = false;
    bool given = false;  ///< it was on the command line, even if with its usual value. Keep the Setting& to ask
    std::vector<std::string> choices;
    std::string repeatable_value;

    Setting& flag_only() { return row = Row::none, *this; }
    /// A slider over less than the whole range that the flag accepts.
    Setting& slider(Range part) { return range = part, *this; }
    /// The value under --frames when the flag is not given: for a setting that would otherwise be "now".
    Setting& when_repeatable(std::string value) { return repeatable_value = std::move(value), *this; }
};

class Options {
public:
    /// --name and --no-name.
    Setting& add(const std::string& name, bool& value, const std::string& help);
    Setting& add(const std::string& name, Path& value, const std::string& help);
    Setting& add(const std::string& name, std::string& value, const std::string& help);
    Setting& add(const std::string& name, glm::dvec2& value, PairForm form, const std::string& help);
    Setting& add(const std::string& name, std::optional<glm::dvec2>& value, PairForm form, const std::string& help);
    /// A flag that may be given many times.
    Setting& add(const std::string& name, std::vector<glm::dvec2>& values, PairForm form, const std::string& help);

    /// An int, float or double, or a std::optional of one, which has a row only while it has a value.
    template <class Value>
    Setting& add(const std::string& name, Value& value, Range range, const std::string& help) {
        using Number = typename decltype(std::optional(value))::value_type;
        constexpr bool whole = std::is_integral_v<Number>;
        const auto read = [&value, range](auto& text) {
            value = static_cast<Number>(parse_number(text, range, whole));
        };
        const auto write = [&value] { return std::optional(value) ? number_text(*std::optional(value)) : ""; };
        const std::string form = number_text(range.least) + ".." + number_text(range.most);
        return settings.emplace_back(Setting{name, help, form, read, write, Setting::Row::slider, range, whole});
    }

    /// An enum or an index, with a name for each value from 0 upwards.
    template <class Choice>
    Setting& choose(const std::string& name, Choice& value, std::vector<std::string> names, const std::string& help) {
        const auto read = [&value, names](auto& text) { value = static_cast<Choice>(parse_choice(text, names)); };
        const auto write = [&value, names] { return names.at(static_cast<std::size_t>(value)); };
        Setting setting{name, help, "", read, write, Setting::Row::list};
        for (const std::string& choice : names) setting.form += (setting.form.empty() ? "" : "|") + choice;
        setting.choices = std::move(names);
        return settings.emplace_back(std::move(setting));
    }

    /// Any type with `static T parse(std::string)`, which throws an Error, and `std::string text() const`.
    template <class Parsed>
    Setting& add(const std::string& name, Parsed& value, const std::string& help) {
        const auto read = [&value](auto& text) { value = Parsed::parse(text); };
        const auto write = [&value] { return value.text(); };
        return settings.emplace_back(Setting{name, help, "TEXT", read, write, Setting::Row::field});
    }

    /// A line in the list of controls that is printed at the start.
    void control(const std::string& keys, const std::string& effect) { controls.emplace_back(keys, effect); }
    /// The same for keys, by SDL's names, which become the program's alone. If it takes Space, S, Tab or Escape, the
    /// runner's job for that key moves to F1, F2, F3 or F4.
    void claim_keys(std::initializer_list<std::string> keys, const std::string& effect);
    /// A click on the picture captures the mouse, and Escape frees it. Read `Input::look`, which dragging moves too.
    void capture_mouse(const std::string& effect) { mouse_effect = effect; }

    std::deque<Setting> settings;
    std::vector<std::pair<std::string, std::string>> controls;
    std::vector<std::string> claimed_keys;
    std::optional<std::string> mouse_effect;
};
