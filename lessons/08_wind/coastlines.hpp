// Coasts and borders. Their points are in a texture, from which line.vert pulls what it needs.
#pragma once

#include "common/texture.hpp"
#include "lessons/08_wind/map_view.hpp"
#include "lessons/planet/coasts.hpp"

class Coastlines {
public:
    Coastlines() {
        add(read_coasts(), 0.8f);
        add(read_borders(), 0.07f);
        glGenVertexArrays(1, no_attributes.put());
    }

    void load_shaders(Projection projection) {
        program = Program("08_wind/line.vert", "08_wind/line.frag", {}, defining(projection));
    }

    void draw(const MapView& view, float pixel_ratio) {
        const float wanted = std::exp2(std::round(std::log2(3.0f / view.pixels_per_radius)));
        if (wanted != spacing) keep_points_apart(wanted);

        program.use();
        view.bind(program);
        program.bind("points", texture);
        program.set("frame_size", glm::vec2(view.size));
        program.set("half_width", pixel_ratio);
        glEnable(GL_BLEND);
        glBlendEquation(GL_MAX);
        glBindVertexArray(no_attributes);
        glDrawArrays(GL_TRIANGLES, 0, 6 * segment_count);
        glBlendEquation(GL_FUNC_ADD);
        glDisable(GL_BLEND);
    }

private:
    /// A point's w is the brightness of the segment that starts there, so a line ends with 0.
    void add(const std::vector<Outline>& outlines, float brightness) {
        for (const Outline& outline : outlines) {
            for (const glm::vec2 place : outline) points.emplace_back(direction_from_degrees(place), brightness);
            points.back().w = 0.0f;
        }
    }

    void keep_points_apart(float radians) {
        std::vector<glm::vec4> kept;
        for (const glm::vec4& point : points) {
            const bool is_an_end = kept.empty() || kept.back().w == 0.0f || point.w == 0.0f;
            if (is_an_end || glm::distance(kept.back(), point) > radians) kept.push_back(point);
        }
        segment_count = static_cast<int>(kept.size()) - 1;
        const glm::ivec2 size(1024, segment_count / 1024 + 1);
        kept.resize(static_cast<std::size_t>(size.x) * size.y);
        texture = Texture(size, GL_RGBA32F, kept.data(), {GL_NEAREST});
        spacing = radians;
    }

    std::vector<glm::vec4> points;
    float spacing = 0.0f;
    int segment_count = 0;
    Texture texture;
    GlVertexArray no_attributes;
    Program program;
};
