#include "lessons/14_tiled_globe/watching.hpp"

void Watching::watch(const Frame& frame) {
    watcher_pose = navigator.steer(View(watcher_pose, frame.size), frame.input).value_or(watcher_pose);
    watcher = View(watcher_pose, frame.size);
}

void Watching::annotate(const Frame& frame, Overlay& overlay) const {
    std::set<int> levels;
    for (const TileId& tile : leaves) levels.insert(tile.level);
    draw_legend(frame, overlay, levels, std::to_string(leaves.size()) + " tiles");

    const glm::dvec4 clip = watcher.clip_from_relative(1.0) * glm::dvec4(camera.eye - watcher.eye, 1.0);
    if (clip.w <= 0.0 || glm::dot(watcher.eye, camera.eye) < 0.0) return;
    const glm::vec2 at = frame.pixel_from_clip(glm::dvec2(clip) / clip.w);
    const glm::vec4 white(1.0f), black(0.0f, 0.0f, 0.0f, 1.0f);
    overlay.rectangle(at - 6.0f * frame.pixel_ratio, at + 6.0f * frame.pixel_ratio, black, black);
    overlay.rectangle(at - 4.0f * frame.pixel_ratio, at + 4.0f * frame.pixel_ratio, white, white);
}
