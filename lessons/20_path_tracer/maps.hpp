// Every picture that a scene's materials use, end to end in one texture, for maps.glsl.
#pragma once

#include <map>

#include "common/program.hpp"
#include "lessons/20_path_tracer/still_life.hpp"
#include "lessons/render/float_table.hpp"

class Maps {
public:
    explicit Maps(const std::vector<Prop>& props) {
        int longest_side = 8192;
        while (!pack(props, longest_side)) {
            longest_side /= 2;
            if (longest_side < 32) throw Error("the materials use more than 8,000 pictures");
        }
        pixels.resize(std::max(pixels.size(), row));
        texels = Texture(glm::ivec2(row, pixels.size() / row), GL_RGBA8, pixels.data(), {GL_NEAREST});
        table = float_table(std::exchange(entries, {}));
        pixels = std::vector<glm::u8vec4>();
    }

    /// Lets the shader leave out what this scene does not need.
    Definitions definitions() const {
        return {std::string(places.empty() ? "" : "#define MAPS\n") + (has_holes ? "#define HOLES\n" : "")};
    }

    void bind(Program& program) const {
        if (places.empty()) return;
        program.bind("maps", table);
        program.bind("texels", texels);
    }

private:
    static constexpr std::size_t row = 4096;  // as in a float_table

    /// False if the pictures do not fit at that size.
    bool pack(const std::vector<Prop>& props, int longest_side) {
        const std::size_t room = row * std::min(gl_integer(GL_MAX_TEXTURE_SIZE), 16384);
        places.clear();
        pixels.clear();
        entries.clear();
        for (const Prop& prop : props) {
            for (const formats::Material& m : prop.model.materials) {
                has_holes |= m.alpha_mode != formats::AlphaMode::opaque;
                for (const auto* map :
                     {&m.base_colour_map, &m.emissive_map, &m.metallic_roughness_map, &m.normal_map}) {
                    add(*map, prop.model, longest_side);
                    if (pixels.size() > room) return false;
                }
            }
        }
        return true;
    }

    void add(const formats::Map& map, const formats::Model& model, int longest_side) {
        const Image* image = map.image == formats::none ? nullptr : &model.images[map.image];
        if (image && !places.contains(image)) {
            const Image fitting = shrink_to_fit(*image, longest_side);
            places[image] = {fitting.size, pixels.size() / row};
            pixels.insert(pixels.end(), fitting.pixels.begin(), fitting.pixels.end());
            pixels.resize((pixels.size() + row - 1) / row * row);
        }
        const glm::mat3 rows = glm::transpose(map.transform);
        const glm::ivec2 wrap(static_cast<int>(map.sampler.wrap_u), static_cast<int>(map.sampler.wrap_v));
        entries.emplace_back(image ? places[image] : glm::vec3(0.0f), map.uv_set);
        entries.emplace_back(rows[0], map.sampler.magnify == formats::Filter::nearest);
        entries.emplace_back(rows[1], 0.0f);
        entries.emplace_back(glm::equal(wrap, glm::ivec2(GL_CLAMP_TO_EDGE)),
                             glm::equal(wrap, glm::ivec2(GL_MIRRORED_REPEAT)));
    }

    std::map<const Image*, glm::vec3> places;  ///< a picture's width and height, and the row where it starts
    std::vector<glm::u8vec4> pixels;
    std::vector<glm::vec4> entries;
    bool has_holes = false;
    Texture texels, table;
};
