// The things that are on show, and drawing them all.
#pragma once

#include <memory>

#include "lessons/18_materials/balls.hpp"
#include "lessons/render/gpu_model.hpp"
#include "lessons/render/model_posed.hpp"

constexpr float table_radius = 0.42f;  // in metres; its top is at y = 0

/// A program for each kind of thing.
struct Painter {
    Program balls;
    ModelProgram models;
};

struct Exhibit {
    Exhibit(const std::vector<Ball>& all_balls, bool standing) : on_table(standing), balls(mesh_of(all_balls)) {
        for (const Ball& ball : all_balls) {
            bounds.add(ball.centre - ball.radius);
            bounds.add(ball.centre + ball.radius);
        }
    }

    /// `place` is given the model's own bounds, and answers with its matrix.
    void add(formats::Model data, const std::function<glm::mat4(const Bounds&)>& place) {
        const Bounds own = posed_bounds(data, rest_pose(data));
        const glm::mat4 world_from_model = place(own);
        for (int corner = 0; corner < 8 && !own.empty(); ++corner) {
            const glm::bvec3 high(corner & 1, corner & 2, corner & 4);
            bounds.add(world_from_model * glm::vec4(glm::mix(own.low, own.high, high), 1.0f));
        }
        models.emplace_back(GpuModel(std::move(data)), world_from_model);
    }

    /// The bounds, with room for a table.
    Bounds room() const {
        Bounds all = bounds;
        for (const float side : {-1.0f, 1.0f}) {
            if (on_table) all.add({side * table_radius, 0.35f * side - 0.35f, side * table_radius});
        }
        return all;
    }

    /// `prepare` sets the uniforms that lighting needs. Shadow maps have none.
    void draw(Painter& painter, const ModelView& view, const GpuModel::Prepare& prepare = {}) const {
        glEnable(GL_CULL_FACE);
        painter.balls.use();
        painter.balls.set("clip_from_world", view.clip_from_world);
        if (prepare) {
            painter.balls.set("eye", view.eye);
            prepare(painter.balls);
        }
        balls.draw();
        glDisable(GL_CULL_FACE);
        for (const auto& [model, world_from_model] : models)
            model.draw(painter.models, view, world_from_model, prepare);
    }

    bool on_table;
    Bounds bounds;
    Mesh balls;
    std::vector<std::pair<GpuModel, glm::mat4>> models;
};
