#include "lessons/08_wind/field_texture.hpp"

#include <cmath>

FieldTexture::FieldTexture(const std::vector<const formats::Field*>& channels, float zero, float one)
    : grid(channels[0]->grid) {
    const bool wraps = grid.wraps();
    const glm::ivec2 fitted = glm::min(grid.size, gl_integer(GL_MAX_TEXTURE_SIZE) - 2);
    const glm::ivec2 open_end(wraps ? 0 : 1, 1);
    grid.step_degrees *= glm::dvec2(grid.size - open_end) / glm::dvec2(fitted - open_end);
    grid.size = fitted;

    // One more column, and one more row at each end. They close the seam and the poles of a global grid, and are
    // gaps round a regional one, which the texture's clamping then spreads over the rest of the world.
    const glm::ivec2 size = grid.size + glm::ivec2(1, 2);
    constexpr float gap = 60000.0f;  // about the most that a 16-bit float holds
    std::vector<float> texels;
    texels.reserve(channels.size() * size.x * size.y);
    for (int row = -1; row <= grid.size.y; ++row) {
        for (int column = 0; column <= grid.size.x; ++column) {
            const bool is_node = row >= 0 && row < grid.size.y && column < grid.size.x;
            for (const formats::Field* field : channels) {
                const float value = is_node && field->grid == grid ? field->values[grid.index(column, row)]
                                                                   : field->at(grid.node_degrees(column, row));
                texels.push_back(std::isnan(value) ? gap : glm::clamp((value - zero) / (one - zero), -16.0f, 16.0f));
            }
        }
    }
    // WebGL 2 can blend between 16-bit floats but not 32-bit ones. They hold a speed to one part in 2,000.
    texture = Texture(size, channels.size() == 2 ? GL_RG16F : GL_RGBA16F, texels.data());
}

void FieldTexture::bind(Program& program, const std::string& name, float blend) const {
    const glm::dvec2 size = texture.size();
    program.bind(name, texture);
    program.set(name + "_layout.south_west", glm::vec2(glm::radians(grid.south_west_degrees)));
    program.set(name + "_layout.uv_per_radian", glm::vec2(1.0 / (glm::radians(grid.step_degrees) * size)));
    program.set(name + "_layout.first_uv", glm::vec2(glm::dvec2(0.5, 1.5) / size));
    program.set(name + "_layout.blend", blend);
}
