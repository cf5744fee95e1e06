// A field on the GPU, for field.glsl to read.
#pragma once

#include "common/program.hpp"
#include "common/texture.hpp"
#include "formats/wind/wind.hpp"

class FieldTexture {
public:
    FieldTexture() = default;

    /// Two channels, or four for two times, all on one grid. A value is kept as its share of the way from `zero` to
    /// `one`.
    FieldTexture(const std::vector<const formats::Field*>& channels, float zero, float one) : grid(channels[0]->grid) {
        constexpr float gap = 60000.0f;  // about the most that a 16-bit float holds
        std::vector<float> texels;
        for (int row = -1; row <= grid.size.y; ++row) {
            for (int column = -1; column <= grid.size.x; ++column) {
                const bool border = row < 0 || column < 0 || row == grid.size.y || column == grid.size.x;
                for (const formats::Field* field : channels) {
                    const float value =
                        border ? field->at(grid.node_degrees(column, row)) : field->values[grid.index(column, row)];
                    texels.push_back(std::isnan(value) ? gap
                                                       : glm::clamp((value - zero) / (one - zero), -16.0f, 16.0f));
                }
            }
        }
        texture = Texture(grid.size + 2, channels.size() == 2 ? GL_RG16F : GL_RGBA16F, texels.data());
    }

    /// Sets the sampler `name`, the vec4 `name`_area and the float `blend`.
    void bind(Program& program, const std::string& name, float blend = 0.0f) const {
        const glm::dvec2 middle = grid.south_west_degrees + 0.5 * grid.step_degrees * glm::dvec2(grid.size - 1);
        const glm::dvec2 span = grid.step_degrees * glm::dvec2(texture.size());
        program.bind(name, texture);
        program.set(name + "_area", glm::vec4(glm::radians(middle), glm::radians(span)));
        program.set("blend", blend);
    }

private:
    formats::Grid grid;
    Texture texture;
};
