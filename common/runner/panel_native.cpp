// On a desktop, Dear ImGui draws the panel and the notice over the picture.
#include <algorithm>
#include <array>
#include <imgui.h>

#include "common/runner/interface.hpp"

namespace {

constexpr float margin_points = 10.0f;
constexpr int floating = ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;

}  // namespace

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

void explain_last_row(const Setting& setting) {
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::SetTooltip("%s\n--%s", setting.help.c_str(), setting.name.c_str());
    }
}

void Interface::draw_panel(Lesson& lesson) {
    canvas();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x - margin_points, margin_points}, ImGuiCond_Always, {1.0f, 0.0f});
    const bool narrow = display.x < 900.0f;  // where it would hide too much
    if (std::exchange(was_narrow, narrow) != narrow) ImGui::SetNextWindowCollapsed(narrow);
    ImGui::SetNextWindowSizeConstraints({0.0f, 0.0f}, {display.x, display.y - 2.0f * margin_points});
    if (ImGui::Begin("Controls", nullptr, floating)) {
        ImGui::PushItemWidth(11.0f * ImGui::GetFontSize());
        try {
            Panel panel;
            for (const Setting& setting : options.settings) panel.row(setting);
            lesson.add_rows(panel);
        } catch (const Error& error) {
            show(error);
        }
        ImGui::PopItemWidth();
    }
    const glm::vec2 corner(ImGui::GetWindowPos().x, ImGui::GetWindowPos().y);
    panel_corners = {corner, corner + glm::vec2(ImGui::GetWindowWidth(), ImGui::GetWindowHeight())};
    ImGui::End();
}

void Interface::draw_notice() {
    canvas();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({margin_points, display.y - margin_points}, ImGuiCond_Always, {0.0f, 1.0f});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, {0.35f, 0.05f, 0.07f, 0.95f});
    ImGui::Begin("Notice", nullptr, floating | ImGuiWindowFlags_NoTitleBar);
    ImGui::PushTextWrapPos(display.x - 3.0f * margin_points);
    ImGui::TextUnformatted(notice.substr(0, 1000).c_str());
    ImGui::PopTextWrapPos();
    if (ImGui::Button("Dismiss")) notice.clear();
    ImGui::End();
    ImGui::PopStyleColor();
}
