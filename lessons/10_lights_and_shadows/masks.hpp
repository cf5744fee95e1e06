// A texture for each prop that remembers how much of each light reaches it.
#pragma once

#include <optional>
#include <tuple>

#include "common/framebuffer.hpp"
#include "lessons/10_lights_and_shadows/shadows.hpp"

class Masks {
public:
    void load_shaders() {
        program = Program("10_lights_and_shadows/bake.vert", "10_lights_and_shadows/bake.frag");
        baked_for.reset();
    }

    /// Draws the shadow maps and the masks again, if anything that they depend on has changed.
    void update(const Props& props, const Lights& lights, const ShadowSettings& settings, Shadows& shadows) {
        const std::tuple scene(props, lights, settings);
        if (baked_for == scene) return;
        shadows.draw_maps(props);
        make_room_for(props);
        program.use();
        lights.send(program, 0.0);
        shadows.send(program);
        for (std::size_t i = 0; i < props.size(); ++i) {
            masks[i].bind();
            program.set("receives", props[i].receives);
            props[i].draw_surface(program);
        }
        baked_for = scene;
    }

    /// The mask of the prop at that place in the list.
    const Texture& operator[](std::size_t i) const { return masks[i].colour; }

private:
    void make_room_for(const Props& props) {
        masks.resize(props.size());
        for (std::size_t i = 0; i < props.size(); ++i) {
            const glm::ivec2 size = by_quality(1, 2) * props[i].mask_size;
            if (masks[i].size() != size) masks[i] = Framebuffer(size, GL_SRGB8_ALPHA8);
        }
    }

    Program program;
    std::vector<Framebuffer> masks;
    std::optional<std::tuple<Props, Lights, ShadowSettings>> baked_for;
};
