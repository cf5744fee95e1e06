// The pose of a model at any moment of one of its clips. Step 16h builds this.
#pragma once

#include <algorithm>

#include "lessons/render/model_pose.hpp"

/// A moment, as the keys before and after it, the seconds between those, and the share of them that has gone by.
struct BetweenKeys {
    std::size_t before, after;
    float seconds, share;
};

inline BetweenKeys between_keys(const std::vector<float>& times, float time) {
    const std::size_t after = std::ranges::upper_bound(times, time) - times.begin();
    if (after == 0) return {0, 0, 0.0f, 0.0f};
    if (after == times.size()) return {after - 1, after - 1, 0.0f, 0.0f};
    const float seconds = times[after] - times[after - 1];
    return {after - 1, after, seconds, (time - times[after - 1]) / seconds};
}

/// The cubic that has these values and slopes at t = 0 and t = 1.
inline float hermite(float from, float slope_from, float to, float slope_to, float t) {
    return glm::mix(from, to, t * t * (3.0f - 2.0f * t)) + t * (1.0f - t) * ((1.0f - t) * slope_from - t * slope_to);
}

/// One of the numbers of a channel's value.
inline float number_at(const formats::Channel& channel, BetweenKeys at, int which) {
    const auto stored = [&](std::size_t place) { return channel.values[place * channel.width + which]; };
    if (channel.interpolation == formats::Interpolation::step) return stored(at.before);
    if (channel.interpolation == formats::Interpolation::linear) {
        return glm::mix(stored(at.before), stored(at.after), at.share);
    }
    return hermite(stored(3 * at.before + 1), at.seconds * stored(3 * at.before + 2), stored(3 * at.after + 1),
                   at.seconds * stored(3 * at.after), at.share);
}

inline glm::quat rotation_at(const formats::Channel& channel, BetweenKeys at) {
    const auto by_numbers = [&](BetweenKeys when) {
        const auto number = [&](int which) { return number_at(channel, when, which); };
        return glm::normalize(glm::quat(number(3), number(0), number(1), number(2)));  // GLM takes w first
    };
    if (channel.interpolation != formats::Interpolation::linear) return by_numbers(at);
    return glm::slerp(by_numbers({at.before, at.before}), by_numbers({at.after, at.after}), at.share);
}

inline void apply_channel(const formats::Channel& channel, float time, NodePose& node) {
    const BetweenKeys at = between_keys(channel.times, time);
    if (channel.property == formats::Property::rotation) {
        node.rotation = rotation_at(channel, at);
    } else if (channel.property == formats::Property::morph_weights) {
        node.morph_weights.resize(channel.width);
        for (int i = 0; i < channel.width; ++i) node.morph_weights[i] = number_at(channel, at, i);
    } else {
        glm::vec3& vector = channel.property == formats::Property::scale ? node.scale : node.translation;
        for (int i = 0; i < 3; ++i) vector[i] = number_at(channel, at, i);
    }
}

/// The clip repeats for ever. With formats::none for a clip, the model is at rest.
inline Pose pose_at(const formats::Model& model, int clip, double seconds) {
    Pose pose = rest_pose(model);
    if (clip == formats::none) return pose;
    const formats::Animation& animation = model.animations.at(clip);
    const double time = animation.duration > 0.0f ? glm::mod(seconds, static_cast<double>(animation.duration)) : 0.0;
    for (const formats::Channel& channel : animation.channels) {
        apply_channel(channel, static_cast<float>(time), pose[channel.node]);
    }
    return pose;
}
