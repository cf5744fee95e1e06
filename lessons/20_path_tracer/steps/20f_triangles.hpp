// All the triangles of a scene in one list, laid out for triangles.glsl and mesh_spot.glsl.
#pragma once

#include "common/error.hpp"
#include "lessons/20_path_tracer/steps/20f_still_life.hpp"

struct Triangles {
    static constexpr std::size_t most = 4'000'000;
    static constexpr std::size_t entries_per_vertex = 2;

    explicit Triangles(const std::vector<Prop>& props) {
        int first_material = 0;
        for (const Prop& prop : props) {
            for_each_posed(prop.model, rest_pose(prop.model), [&](formats::Primitive p) {
                if (p.mode != formats::Mode::triangles) return;
                for (std::size_t i = 0; i < p.positions.size(); ++i) move_vertex(p, i, prop.world_from_model);
                add(p, first_material + p.material, prop.model.materials[p.material].base_colour);
            });
            first_material += static_cast<int>(prop.model.materials.size());
        }
        if (corners.empty()) throw Error("there are no triangles to trace, and a ray cannot hit a point or a line");
        if (!(bounds.radius() < 1e12)) throw Error("the scene is over 1e12 units across; scale it down");
    }

    void add(const formats::Primitive& p, int material, glm::vec4 colour) {
        const std::size_t first = vertices.size() / entries_per_vertex;
        if (corners.size() + p.indices.size() > 3 * most || first + p.positions.size() > 3 * most) {
            throw Error("the tracer takes up to 4 million triangles and 12 million vertices; simplify the model");
        }
        for (const std::uint32_t index : p.indices) {
            corners.emplace_back(p.positions[index], first + index);
            bounds.add(p.positions[index]);
        }
        for (std::size_t i = 0; i < p.positions.size(); ++i) {
            vertices.emplace_back(p.normals.empty() ? glm::vec3(0.0f) : p.normals[i], material);
            vertices.push_back(p.colours.empty() ? colour : colour * p.colours[i]);
        }
    }

    std::vector<glm::vec4> corners;   ///< three for each triangle: a position, then the number of its vertex
    std::vector<glm::vec4> vertices;  ///< the first entry of each is its normal, then the number of its material
    Bounds bounds;
};
