#include "common/runner/report.hpp"

#include <nlohmann/json.hpp>

std::string Report::json() const {
    using Json = nlohmann::json;
    Json object;
    for (const auto& [key, value] : entries) {
        object[Json::json_pointer("/" + key)] = std::visit([](const auto& held) { return Json(held); }, value);
    }
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}
