#include "lessons/planet/coasts.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "common/error.hpp"

std::vector<Outline> read_outlines(const Path& path) {
    std::vector<std::vector<float>> lines;
    try {
        nlohmann::json::parse(read_file(path)).get_to(lines);
    } catch (const nlohmann::json::exception& error) {
        throw Error(to_text(path) + " is not a JSON list of lists of numbers: " + error.what());
    }
    std::vector<Outline> outlines;
    for (const std::vector<float>& numbers : lines) {
        if (numbers.size() % 2 != 0) throw Error(to_text(path) + " has a longitude with no latitude");
        Outline& outline = outlines.emplace_back();
        for (std::size_t i = 0; i < numbers.size(); i += 2) outline.emplace_back(numbers[i], numbers[i + 1]);
    }
    return outlines;
}

std::vector<Outline> read_coasts() {
    std::vector<Outline> coasts;
    for (const Outline& ring : read_outlines(find_data("assets/maps/coasts.json"))) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            // The file closes its rings along the date line, where there is no coast.
            if (i == 0 || (std::abs(ring[i - 1].x) == 180.0f && std::abs(ring[i].x) == 180.0f)) coasts.emplace_back();
            coasts.back().push_back(ring[i]);
        }
    }
    std::erase_if(coasts, [](const Outline& coast) { return coast.size() < 2; });
    return coasts;
}

std::vector<Outline> read_borders() {
    return read_outlines(find_data("assets/maps/borders.json"));
}
