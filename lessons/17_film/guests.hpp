// Two lanterns by the pool, and a fox that looks about.
#pragma once

#include "formats/models/model.hpp"
#include "lessons/render/gpu_model.hpp"
#include "lessons/render/placed.hpp"
#include "lessons/render/quick_maps.hpp"

class Guests {
public:
    void load_shaders(const Definitions& lamp_count) { programs = ModelProgram("17_film/model.frag", lamp_count); }

    void update(double seconds) { fox.set_pose(pose_at(fox.data(), 0, seconds)); }

    /// Adds the middle of each lantern's glass.
    std::vector<glm::vec3> with_flames(std::vector<glm::vec3> lamps) const {
        for (const glm::mat4& post : posts) lamps.emplace_back(post * glm::vec4(9.6f, 18.0f, 0.0f, 1.0f));
        return lamps;
    }

    /// Draws each twice: upright, and upside down for the pool.
    void draw(const ModelView& view, const GpuModel::Prepare& light) {
        for (const float way_up : {1.0f, -1.0f}) {
            const glm::mat4 mirror = placed(glm::vec3(0.0f), {1.0f, way_up, 1.0f});
            for (const glm::mat4& post : posts) lantern.draw(programs, view, mirror * post, light);
            fox.draw(programs, view, mirror * fox_place, light);
        }
    }

private:
    const std::vector<glm::mat4> posts{placed({-4.2f, 0, 0.9f}, glm::vec3(0.11f), -20),
                                       placed({3.9f, 0, -2.0f}, glm::vec3(0.11f), 180)};
    const glm::mat4 fox_place = placed({-3.0f, 0.0f, -0.3f}, glm::vec3(0.012f), 70.0f);
    GpuModel lantern{with_quick_maps(formats::read_model(find_data("assets/models/lantern.glb")))};
    GpuModel fox{formats::read_model(find_data("assets/models/fox.glb"))};
    ModelProgram programs;
};
