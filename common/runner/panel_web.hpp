// In a browser nothing draws the panel. Its rows are listed for the page, which makes HTML controls of them.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "common/runner/panel.hpp"

using AddRows = std::function<void(Panel&)>;

/// Each row's kind, label and value, as book/player/panel.js takes them.
nlohmann::json listed_rows(const AddRows& add_rows);

/// Adds the rows as if the user had just given that text to the one with that label. A refusal is an Error.
void change_row(const AddRows& add_rows, const std::string& label, const std::string& text);
