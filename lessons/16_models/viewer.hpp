// Shows one model alone, in its own units and place.
#pragma once

#include <iostream>

#include "lessons/16_models/viewing.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/framing.hpp"
#include "lessons/render/gpu_model.hpp"
#include "lessons/render/model_posed.hpp"
#include "lessons/render/placed.hpp"

/// A box round the model at several moments of its clip.
inline Bounds bounds_of_clip(const formats::Model& model, int clip) {
    const int moments = clip == formats::none ? 1 : 8;
    const double seconds = clip == formats::none ? 0.0 : model.animations[clip].duration;
    Bounds all;
    for (int i = 0; i < moments; ++i) {
        const Bounds one = posed_bounds(model, pose_at(model, clip, seconds * i / moments));
        if (one.empty()) continue;
        all.add(one.low);
        all.add(one.high);
    }
    return all;
}

class Viewer {
public:
    Viewer(formats::Model loaded, const Viewing& wishes)
        : clip(wishes.clip_of(loaded)), model(std::move(loaded)), bounds(bounds_of_clip(model.data(), clip)) {
        for (const std::string& warning : model.data().warnings) std::cerr << "warning: " << warning << '\n';
    }

    void load_shaders() {
        canvas.load_shaders();
        program = ModelProgram("16_models/viewer.frag");
    }

    void update(const Frame& frame, Viewing& wishes) {
        if (!std::exchange(framed, true)) wishes.aim(framing(bounds, frame.aspect(), wishes.field_of_view_degrees()));
        orbit(wishes.camera.pose(), frame);
        model.set_pose(pose_at(model.data(), clip, frame.time));
    }

    void draw(const Frame& frame, CameraPose pose, Show show) {
        const glm::vec3 centre = bounds.centre();  // which we move to the origin, where floats are finest
        pose.eye -= centre;
        pose.target -= centre;
        const ModelView view{clip_from_world_for(pose, frame.aspect(), {bounds.low - centre, bounds.high - centre}),
                             pose.eye};

        canvas.bind(frame, show == Show::lit ? by_quality(1.0f, 2.0f) : 1.0f);
        const glm::vec3 backdrop = show == Show::lit ? glm::vec3(0.012f, 0.015f, 0.027f) : glm::vec3(0.0f);
        glClearColor(backdrop.r, backdrop.g, backdrop.b, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const auto prepare = [&](Program& variant) {
            variant.set("show", static_cast<int>(show));
            variant.set("view_from_world", glm::mat3(pose.view_from_world()));
        };
        if (show == Show::normals) {
            glEnable(GL_DEPTH_TEST);
            for (const Layer layer : {Layer::solid, Layer::see_through}) {
                model.draw_layer(layer, program, view, placed(-centre), prepare);
            }
        } else {
            model.draw(program, view, placed(-centre), prepare);
        }
        canvas.show(frame);
    }

    int clip;
    GpuModel model;
    Bounds bounds;

private:
    bool framed = false;
    Canvas canvas;
    ModelProgram program;
};
