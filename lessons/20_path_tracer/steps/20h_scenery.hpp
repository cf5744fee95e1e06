// The tables that describe a scene to the shader.
#pragma once

#include "common/program.hpp"
#include "lessons/20_path_tracer/steps/20g_triangles.hpp"
#include "lessons/20_path_tracer/steps/20h_materials.hpp"
#include "lessons/20_path_tracer/tree.hpp"
#include "lessons/render/float_table.hpp"

struct Scenery {
    explicit Scenery(const std::vector<Prop>& props) {
        Triangles triangles(props);
        bounds = triangles.bounds;
        Tree tree(triangles.corners);
        root = tree.root;
        nodes = float_table(std::move(tree.nodes));
        corners = float_table(std::move(triangles.corners));
        vertices = float_table(std::move(triangles.vertices));
        materials = float_table(material_entries(props));
    }

    void bind(Program& program) const {
        program.bind("corners", corners);
        program.bind("vertices", vertices);
        program.bind("nodes", nodes);
        program.set("root", root);
        program.bind("materials", materials);
    }

    Bounds bounds;
    Texture corners, vertices;
    int root;
    Texture nodes;
    Texture materials;
};
