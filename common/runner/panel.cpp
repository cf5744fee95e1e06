#include "common/runner/panel.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "common/runner/interface.hpp"

void Panel::row(const Setting& setting) {
    using Row = Setting::Row;
    std::string value = setting.write();
    if (setting.row == Row::none || value.empty()) return;
    std::string label = setting.name;
    std::ranges::replace(label, '-', ' ');
    label[0] = static_cast<char>(std::toupper(label[0]));

    if (setting.row == Row::tick_box) {
        if (bool on = value == "true"; tick_box(label, on)) setting.read(on ? "true" : "false");
    } else if (setting.row == Row::slider) {
        double number = std::stod(value);
        if (slider(label, number, setting.range, setting.whole || std::abs(number) >= 1000.0 ? "%.0f" : "%.4g")) {
            setting.read(number_text(setting.whole ? std::round(number) : number));
        }
    } else if (setting.row == Row::list) {
        int chosen = parse_choice(value, setting.choices);
        if (list(label, chosen, setting.choices)) setting.read(setting.choices[chosen]);
    } else if (field(label, value)) {
        setting.read(value);
    }
    explain_last_row(setting);
}
