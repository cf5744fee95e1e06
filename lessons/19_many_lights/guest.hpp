// A model, which stands on the pool or is all that there is.
#pragma once

#include "common/runner/diagnostics.hpp"
#include "lessons/19_many_lights/view.hpp"
#include "lessons/render/gpu_model.hpp"
#include "lessons/render/model_posed.hpp"

class Guest {
public:
    Guest(const Path& path, bool by_itself) : alone(by_itself), model(formats::read_model(path)) {
        for (const std::string& warning : model.data().warnings) warn_once(warning);
        const glm::vec3 foot(centre().x, bounds.low.y, centre().z);
        const glm::mat4 scaled = glm::scale(glm::mat4(1.0f), glm::vec3(static_cast<float>(scale())));
        world_from_model = glm::translate(scaled, alone ? -centre() : -foot);
    }

    void load_shaders(const Definitions& for_sky) {
        solid = ModelProgram("19_many_lights/model.frag");
        see_through = ModelProgram("19_many_lights/model_veil.frag", for_sky);
        depth = ModelProgram("include/model_depth.frag");
    }

    glm::vec3 centre() const { return bounds.centre(); }
    /// Our metres for each of the model's units.
    double scale() const { return (alone ? 4.0 : 2.2) / (bounds.radius() > 0.0 ? bounds.radius() : 1.0); }

    /// For a model that is alone: moves a camera in its space just as the model has been moved.
    CameraPose in_world(const CameraPose& pose) const {
        const glm::dvec3 middle(centre());
        return {scale() * (pose.eye - middle), scale() * (pose.target - middle), pose.field_of_view_degrees};
    }

    void draw_shadow(const glm::mat4& clip_from_world) {
        model.draw_layer(Layer::solid, depth, {clip_from_world, glm::vec3(0.0f)}, world_from_model);
    }

    void draw_solid(const View& view) {
        glEnable(GL_DEPTH_TEST);
        model.draw_layer(Layer::solid, solid, {view.clip_from_world, view.eye}, world_from_model,
                         [&](Program& program) { view.use(program); });
    }

    void draw_see_through(const View& view, const GpuModel::Prepare& light) {
        model.draw_layer(Layer::see_through, see_through, {view.clip_from_world, view.eye}, world_from_model,
                         [&](Program& program) {
                             view.use(program);
                             light(program);
                         });
    }

    const bool alone;

private:
    GpuModel model;
    Bounds bounds = posed_bounds(model.data(), rest_pose(model.data()));
    glm::mat4 world_from_model;
    ModelProgram solid, see_through, depth;
};
