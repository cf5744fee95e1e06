// The whole courtyard's shape, for any program whose vertex shader is include/courtyard.vert. Step 15d builds this.
#pragma once

#include "lessons/render/courtyard_arcades.hpp"
#include "lessons/render/courtyard_garden.hpp"
#include "lessons/render/courtyard_walls.hpp"

class Courtyard {
public:
    Courtyard() {
        court::Garden().add_to(meshes);
        court::Arcades().add_to(meshes);
        meshes.push_back(court::make_walls());
        meshes.push_back(court::make_paving());

        court::Pieces surface;
        surface.add(court::laid_flat(-court::pool, court::pool), {{0.006f, 0.07f, 0.085f}, 0.15f, court::smooth});
        water = surface.made_of(make_square());
    }

    /// Everything but the water. The program must be in use.
    void draw() const {
        for (const Mesh& mesh : meshes) mesh.draw();
    }
    void draw_water() const { water.draw(); }

    /// Clear places on the paving, between the trees, where lanterns can stand.
    static std::vector<glm::vec3> lantern_places() {
        std::vector<glm::vec3> places;
        for (const float z : {-9.0f, -3.0f, 3.0f, 9.0f}) places.insert(places.end(), {{-5.6f, 0, z}, {5.6f, 0, z}});
        return places;
    }

private:
    std::vector<Mesh> meshes;
    Mesh water;
};
