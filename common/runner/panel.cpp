#include "common/runner/panel.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <imgui.h>

void Panel::text(const std::string& words) {
    ImGui::PushTextWrapPos(20.0f * ImGui::GetFontSize());
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopTextWrapPos();
}

bool Panel::button(const std::string& label, bool beside_the_last) {
    if (beside_the_last) ImGui::SameLine();
    return ImGui::Button(label.c_str());
}

bool Panel::tick_box(const std::string& label, bool& value) {
    return ImGui::Checkbox(label.c_str(), &value);
}

bool Panel::slider(const std::string& label, double& value, Range range, const char* format) {
    const int flags = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat |
                      (range.logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
    return ImGui::SliderScalar(label.c_str(), ImGuiDataType_Double, &value, &range.least, &range.most, format, flags);
}

bool Panel::list(const std::string& label, int& chosen, const std::vector<std::string>& names) {
    std::vector<const char*> items(names.size());
    std::ranges::transform(names, items.begin(), [](const std::string& name) { return name.c_str(); });
    return ImGui::Combo(label.c_str(), &chosen, items.data(), static_cast<int>(items.size()), 16);
}

bool Panel::field(const std::string& label, std::string& words) {
    std::array<char, 256> letters{};
    words.copy(letters.data(), letters.size() - 1);
    const int flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll;
    if (!ImGui::InputText(label.c_str(), letters.data(), letters.size(), flags)) return false;
    words = letters.data();
    return true;
}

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
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::SetTooltip("%s\n--%s", setting.help.c_str(), setting.name.c_str());
    }
}
