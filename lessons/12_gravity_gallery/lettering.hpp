// A line of text, as one mesh with a rectangle for each letter.
#pragma once

#include "lessons/12_gravity_gallery/atlas.hpp"
#include "lessons/12_gravity_gallery/exhibition.hpp"
#include "lessons/12_gravity_gallery/lamps.hpp"

inline std::u32string letters_of(const std::string& words) {
    std::u32string letters;
    try {
        letters = to_path(words).u32string();
    } catch (const std::runtime_error&) {
        throw Error("--title is not UTF-8 text");
    }
    if (letters.size() > 60) throw Error("--title is over 60 letters long");
    return letters;
}

struct LetterVertex {
    glm::vec2 position;  ///< in texels, from the start of the baseline, with y up
    glm::vec2 uv;
};

inline void add_letter(std::vector<LetterVertex>& vertices, const stbtt_packedchar& glyph, float pen) {
    constexpr float margin = 6.0f;
    const glm::vec2 first = glm::vec2(glyph.x0, glyph.y0) - margin, last = glm::vec2(glyph.x1, glyph.y1) + margin;
    const glm::vec2 top_left = glm::vec2(pen + glyph.xoff, glyph.yoff) - margin;
    for (const glm::vec2 corner : {glm::vec2(0, 0), {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const glm::vec2 place = top_left + corner * (last - first);
        vertices.push_back({{place.x, -place.y}, glm::mix(first, last, corner) / float{Atlas::side}});
    }
}

class Lettering {
public:
    explicit Lettering(const std::string& words) : atlas(letters_of(words)) {
        constexpr float spacing = 16.0f;
        std::vector<LetterVertex> vertices;
        for (const char32_t letter : letters_of(words)) {
            if (!vertices.empty()) width += spacing;
            add_letter(vertices, atlas.glyphs.at(letter), width);
            width += atlas.glyphs.at(letter).xadvance;
        }
        mesh = Mesh(vertices, {2, 2});
    }

    void load_shaders() { program = Program("12_gravity_gallery/letter.vert", "12_gravity_gallery/letter.frag"); }
    float board_aspect() const { return (width + board_height) / board_height; }
    void draw(const Stage& stage, const Slab& board);

private:
    static constexpr float board_height = 160.0f, baseline = -30.0f;  // texels
    Atlas atlas;
    float width = 0.0f;
    Mesh mesh;
    Program program;
};

inline void Lettering::draw(const Stage& stage, const Slab& board) {
    const float texel_metres = 2.0f * board.picture_half_size.y / board_height;
    const glm::mat4 world_from_board = glm::scale(matrix_for(board.box->shown), glm::vec3(texel_metres));
    start_lit(program, stage);
    program.set("world_from_model", glm::translate(world_from_board, {-0.5f * width, baseline, 0.0f}));
    program.bind("atlas", atlas.texture);
    mesh.draw();
}
