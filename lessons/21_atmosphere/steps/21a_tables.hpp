// What the air's shaders read.
#pragma once

#include "lessons/planet/air_view.hpp"
#include "lessons/render/uniform_block.hpp"

class Tables {
public:
    void prepare(const Air& air, const AirView& view) {
        air_block.fill(air);
        view_block.fill(view);
    }

private:
    UniformBlock air_block{"Air"}, view_block{"AirView"};
};
