// The courtyard's walls, roofs and floor. Step 15b builds this.
#pragma once

#include "lessons/render/courtyard_plan.hpp"

namespace court {

/// The covered walk behind one side's columns.
inline void add_gallery(Pieces& boxes, const Side& side) {
    const glm::mat4& space = side.world_from_side;
    const float end = side.half_length + bay;
    boxes.add(space * placed({0, eaves + 0.85f, -1.3f}, {2.15f, 0.06f, end}, 90, 27), roofing);
    boxes.add_box(space, {-end, eaves - 0.1f, -bay}, {end, eaves, 0}, timber);
    boxes.add_box(space, {-0.8f, 0, -bay}, {0.8f, 2.7f, 0.1f - bay}, timber);
    boxes.add_box(space, {-1.1f, 0, -bay}, {1.1f, 3.0f, 0.07f - bay}, limestone);
    boxes.add_box(space, {-end, 0, -bay}, {end, 1.2f, 0.03f - bay}, glaze);
    boxes.add_box(space, {-end, 0, -bay - 0.4f}, {end, 6.8f, -bay}, plaster);
}

inline Mesh make_walls() {
    Pieces boxes;
    for (const Side& side : {north, east, south}) add_gallery(boxes, side);
    const glm::mat4 world(1.0f);
    boxes.add_box(world, {-10.8f, 0, -10.5f}, {-10.5f, 0.9f, 10.5f}, ashlar);  // the west has only a parapet
    for (const float way : {-1.0f, 1.0f}) {
        boxes.add_box(world, {-11.0f, 0, way * 9.8f}, {-7.7f, 7.2f, way * 14.0f}, ashlar);  // a turret, and its lid
        boxes.add_box(world, {-11.2f, 7.2f, way * 9.6f}, {-7.5f, 7.4f, way * 14.2f}, limestone);
    }
    boxes.add_box(world, {-2.4f, 0, -18.4f}, {2.4f, 8.2f, -13.6f}, ashlar);  // the tower
    return boxes.made_of(make_cube());
}

/// For make_square's square: lays it on the ground between two opposite corners, given as x and z.
inline glm::mat4 laid_flat(glm::vec2 from, glm::vec2 to) {
    const glm::vec2 middle = 0.5f * (from + to), half = 0.5f * glm::abs(to - from);
    return glm::rotate(placed({middle.x, 0, middle.y}, {half.x, 1, half.y}), glm::radians(-90.0f), {1, 0, 0});
}

/// Four rectangles, which leave a hole for the pool.
inline Mesh make_paving() {
    const glm::vec2 edge(15.0f, 20.0f);
    Pieces squares;
    for (const float way : {-1.0f, 1.0f}) {
        squares.add(laid_flat({way * pool.x, -edge.y}, {way * edge.x, edge.y}), paving);
        squares.add(laid_flat({-pool.x, way * pool.y}, {pool.x, way * edge.y}), paving);
    }
    return squares.made_of(make_square());
}

}  // namespace court
