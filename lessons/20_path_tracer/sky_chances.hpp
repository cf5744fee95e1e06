// A table for choosing directions as often as the sky is bright there. sky_chances.glsl reads it.
#pragma once

#include <numeric>

#include "lessons/render/float_table.hpp"
#include "lessons/render/key_light.hpp"

/// Shares out the range from 0 to 1 by weight, and adds each one's start and end to the table. Gives their sum.
inline double share_out(const std::vector<double>& weights, std::vector<glm::vec4>& entries) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double sum = 0.0;
    for (const double weight : weights) {
        entries.emplace_back(sum / total, (sum + weight) / total, 0.0f, 0.0f);
        sum += weight;
    }
    return total;
}

/// Filtering spreads a pixel's light into its neighbours, so their chances must follow.
inline double filtered_brightness(const formats::Panorama& sky, int x, int y) {
    double sum = 1e-30;  // so that even a black sky can be shared out
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            const glm::vec3 light =
                sky.at((x + right + sky.size.x) % sky.size.x, std::clamp(y + down, 0, sky.size.y - 1));
            sum += (down == 0 ? 0.75 : 0.125) * (right == 0 ? 0.75 : 0.125) * brightness_of(light);
        }
    }
    return sum;
}

class SkyChances {
public:
    explicit SkyChances(const formats::Panorama& panorama) : cells(glm::min(panorama.size, {512, 256})) {
        const formats::Panorama sky = resampled(panorama, cells);
        std::vector<glm::vec4> entries;
        std::vector<double> row(cells.x), rows(cells.y);
        for (int y = 0; y < cells.y; ++y) {
            for (int x = 0; x < cells.x; ++x) row[x] = filtered_brightness(sky, x, y);
            rows[y] = share_out(row, entries) * pixel_solid_angle(cells, y);
        }
        share_out(rows, entries);
        table = float_table(std::move(entries));
    }

    void bind(Program& program) const {
        program.bind("sky_chances", table);
        program.set("sky_cells", cells);
    }

private:
    glm::ivec2 cells;
    Texture table;
};
