// A pose between two others, and a gait between two clips. Step 16m builds this.
#pragma once

#include "lessons/render/model_animation.hpp"

/// `from` when the share is 0, and `to` when it is 1.
inline Pose blended(Pose from, const Pose& to, float share) {
    for (std::size_t i = 0; i < from.size(); ++i) {
        from[i].translation = glm::mix(from[i].translation, to[i].translation, share);
        from[i].rotation = glm::slerp(from[i].rotation, to[i].rotation, share);
        from[i].scale = glm::mix(from[i].scale, to[i].scale, share);
        std::vector<float>& weights = from[i].morph_weights;
        for (std::size_t k = 0; k < weights.size(); ++k)
            weights[k] = glm::mix(weights[k], to[i].morph_weights[k], share);
    }
    return from;
}

/// Two clips kept in step, however long each is: both have been played `cycles` times.
inline Pose pose_between(const formats::Model& model, int from_clip, int to_clip, float share, double cycles) {
    const auto pose = [&](int clip) { return pose_at(model, clip, cycles * model.animations.at(clip).duration); };
    return blended(pose(from_clip), pose(to_clip), share);
}
