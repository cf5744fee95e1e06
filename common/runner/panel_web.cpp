#include "common/runner/panel_web.hpp"

#include <array>
#include <cstdio>
#include <utility>

#include "common/runner/interface.hpp"

namespace {

using Json = nlohmann::json;

struct Change {
    std::string label, text;
};

Json rows;
std::optional<Change> change;

/// Lists a row, and returns the text that the user has given it, if any.
std::optional<std::string> add_row(const char* kind, const std::string& label, Json details = Json::object()) {
    details["kind"] = kind;
    details["label"] = label;
    rows.push_back(std::move(details));
    if (!change || change->label != label) return std::nullopt;
    return std::exchange(change, std::nullopt)->text;
}

void visit(const AddRows& add_rows, std::optional<Change> wanted) {
    rows = Json::array();
    change = std::move(wanted);
    Panel panel;
    add_rows(panel);
}

}  // namespace

Json listed_rows(const AddRows& add_rows) {
    visit(add_rows, std::nullopt);
    return rows;
}

void change_row(const AddRows& add_rows, const std::string& label, const std::string& text) {
    visit(add_rows, Change{label, text});
}

void Panel::text(const std::string& words) {
    add_row("text", "", {{"value", words}});
}

bool Panel::button(const std::string& label, bool /*beside_the_last*/) {
    return add_row("button", label).has_value();
}

bool Panel::tick_box(const std::string& label, bool& value) {
    const auto given = add_row("tick", label, {{"value", value}});
    if (given) value = *given == "true";
    return given.has_value();
}

bool Panel::slider(const std::string& label, double& value, Range range, const char* format) {
    std::array<char, 64> shown{};
    std::snprintf(shown.data(), shown.size(), format, value);
    const Json details{{"value", value},
                       {"shown", shown.data()},
                       {"least", range.least},
                       {"most", range.most},
                       {"logarithmic", range.logarithmic}};
    const auto given = add_row("slider", label, details);
    if (given) value = parse_number(*given, range);
    return given.has_value();
}

bool Panel::list(const std::string& label, int& chosen, const std::vector<std::string>& names) {
    const auto given = add_row("list", label, {{"value", chosen}, {"names", names}});
    if (given) chosen = static_cast<int>(parse_number(*given, {0.0, names.size() - 1.0}, true));
    return given.has_value();
}

bool Panel::field(const std::string& label, std::string& words) {
    const auto given = add_row("field", label, {{"value", words}});
    if (given) words = *given;
    return given.has_value();
}

void explain_last_row(const Setting& setting) {
    rows.back()["help"] = setting.help + "\n--" + setting.name;
    rows.back()["whole"] = setting.whole;
}

void Interface::draw_panel(Lesson&) {}

void Interface::draw_notice() {}  // the page shows what was printed
