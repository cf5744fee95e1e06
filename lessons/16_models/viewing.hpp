// The flags that say what to view, and how. Not required reading.
#pragma once

#include "common/error.hpp"
#include "formats/models/model.hpp"
#include "lessons/render/camera_flags.hpp"

enum class Show { lit, base_colour, normals };

struct Viewing {
    Path model;
    Show show = Show::lit;
    std::optional<int> animation;
    CameraFlags camera{{{0.0, 0.0, 1.0}, {0.0, 0.0, 0.0}, 35.0}};
    bool dropped = false;  ///< the flags were meant for another file

    void describe(Options& options) {
        options.add("model", model, "A .gltf, .glb or .obj file, to show alone").flag_only();
        options.choose("show", show, {"lit", "base-colour", "normals"}, "What to draw of a model that is shown alone");
        options.add("animation", animation, {0, 1e6}, "Which of its clips to play, from 0").flag_only();
        camera.describe(options);
    }

    /// The clip that was asked for. Failing that, the first, unless --eye asks for the model just as its file has it.
    int clip_of(const formats::Model& loaded) const {
        const int count = static_cast<int>(loaded.animations.size());
        if (dropped || !animation) return count > 0 && (dropped || !camera.eye_given()) ? 0 : formats::none;
        if (*animation < count) return *animation;
        throw Error("--animation " + std::to_string(*animation) + ": the model has " +
                    (count == 0 ? "no clips" : "only clips 0 to " + std::to_string(count - 1)));
    }

    double field_of_view_degrees() { return camera.pose().field_of_view_degrees; }

    /// Takes from that pose whatever the flags left unsaid.
    void aim(const CameraPose& suggested) {
        CameraPose& pose = camera.pose();
        if (dropped || !camera.target_given()) pose.target = suggested.target;
        if (dropped || !camera.eye_given()) pose.eye = pose.target + (suggested.eye - suggested.target);
    }
};
