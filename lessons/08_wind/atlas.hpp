// The first six maps at once, in two rows of three.
#pragma once

#include "lessons/08_wind/steps/08e_backdrop.hpp"

class Atlas {
public:
    void load_shaders() {
        for (int i = 0; i < 6; ++i) maps[i].load_shaders(static_cast<Projection>(i));
    }

    void draw(const MapView& whole, const Weather& weather) {
        const glm::ivec2 cell((whole.size.x + 2) / 3, (whole.size.y + 1) / 2);  // rounded up, to leave no gap
        for (int i = 0; i < 6; ++i) {
            const glm::ivec2 corner = cell * glm::ivec2(i % 3, 1 - i / 3);
            MapView view(static_cast<Projection>(i), whole.look_degrees, whole.zoom, cell);
            view.origin_pixel += glm::vec2(corner);
            glViewport(corner.x, corner.y, cell.x, cell.y);
            maps[i].draw(view, weather);
        }
    }

private:
    std::array<Backdrop, 6> maps;
};
