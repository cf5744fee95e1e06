// The courtyard's measurements in metres, and what it is made of. North is -z. Step 15b builds this.
#pragma once

#include "lessons/render/flat_shapes.hpp"
#include "lessons/render/placed.hpp"

namespace court {

constexpr float bay = 3.0f;        ///< from one column to the next, and from the columns to the wall behind them
constexpr float eaves = 5.0f;      ///< the height of the arcades
const glm::vec2 pool(2.2f, 5.5f);  ///< half its width and length. The water is level with the paving, at y = 0

/// In a side's own space, x runs along its columns, and z points into the court.
struct Side {
    glm::mat4 world_from_side;
    float half_length;
};
const Side north{placed({0, 0, -10.5f}), 7.5f}, south{placed({0, 0, 10.5f}, glm::vec3(1), 180), 7.5f};
const Side east{placed({7.5f, 0, 0}, glm::vec3(1), -90), 10.5f}, west{placed({-7.5f, 0, 0}, glm::vec3(1), 90), 10.5f};

enum Pattern { smooth, rough, masonry, flagstones, pantiles, mosaic, pattern_count };

struct Finish {
    glm::vec3 colour;
    float roughness;  ///< from 0 for a mirror to 1 for chalk
    Pattern pattern;
};
const Finish plaster{{0.7f, 0.41f, 0.21f}, 0.9f, rough}, limestone{{0.72f, 0.62f, 0.47f}, 0.7f, rough};
const Finish ashlar{{0.62f, 0.42f, 0.25f}, 0.9f, masonry}, paving{{0.58f, 0.44f, 0.29f}, 0.55f, flagstones};
const Finish terracotta{{0.48f, 0.13f, 0.05f}, 0.8f, rough}, roofing{{0.42f, 0.13f, 0.05f}, 0.8f, pantiles};
const Finish glaze{{0.01f, 0.17f, 0.24f}, 0.3f, mosaic}, timber{{0.13f, 0.055f, 0.025f}, 0.7f, rough};

/// The places where one mesh is to be drawn.
class Pieces {
public:
    void add(const glm::mat4& world_from_model, const Finish& finish) {
        pieces.push_back({world_from_model, {finish.colour, finish.roughness}, static_cast<float>(finish.pattern)});
    }

    /// For make_cube's cube: stretches it between two opposite corners, which are given in some other space.
    void add_box(const glm::mat4& world_from_space, glm::vec3 from, glm::vec3 to, const Finish& finish) {
        add(world_from_space * placed(0.5f * (from + to), 0.5f * glm::abs(to - from)), finish);
    }

    /// The mesh with one instance for each piece, for include/courtyard.vert.
    Mesh made_of(Mesh shape) const {
        shape.set_instances(pieces, {4, 4, 4, 4, 4, 1});
        return shape;
    }

private:
    struct Piece {
        glm::mat4 world_from_model;
        glm::vec4 colour_and_roughness;
        float pattern;
    };
    std::vector<Piece> pieces;
};

}  // namespace court
