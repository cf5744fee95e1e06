#include "lessons/16_models/props.hpp"

#include <glm/gtc/color_space.hpp>

#include "lessons/render/hash.hpp"
#include "lessons/render/lathe.hpp"

namespace {

using Shape = std::function<glm::vec3(glm::vec2)>;

/// Adds a sheet of quads. u and v run right and down as it is seen from the front.
void add_sheet(formats::Primitive& p, int columns, int rows, const Shape& shape) {
    const auto indices = grid_indices(columns, rows, static_cast<std::uint32_t>(p.positions.size()));
    p.indices.insert(p.indices.end(), indices.begin(), indices.end());
    const glm::vec2 du(0.01f, 0.0f), dv(0.0f, 0.01f);
    for (int i = 0; i < (columns + 1) * (rows + 1); ++i) {
        const glm::vec2 uv = glm::vec2(i % (columns + 1), i / (columns + 1)) / glm::vec2(columns, rows);
        const glm::vec2 inside = glm::clamp(uv, dv, 1.0f - dv);
        const glm::vec3 right = shape(inside + du) - shape(inside - du), down = shape(inside + dv) - shape(inside - dv);
        p.positions.push_back(shape(uv));
        p.normals.push_back(glm::normalize(glm::cross(down, right)));
        p.uvs[0].push_back(uv);
    }
}

formats::Primitive turned(const Curve& outline, int rows) {
    formats::Primitive p;
    add_sheet(p, 48, rows, [&](glm::vec2 uv) {
        const glm::vec2 point = point_along(outline, uv.y);
        return point.x * round_y(uv.x) + glm::vec3(0.0f, point.y, 0.0f);
    });
    return p;
}

formats::Model model_of(formats::Primitive primitive, glm::vec4 colour, float roughness) {
    formats::Model model;
    model.nodes.push_back({.mesh = 0});
    model.roots.push_back(0);
    model.meshes.emplace_back().primitives.push_back(std::move(primitive));
    model.materials.push_back({.base_colour = colour, .metallic = 0.0f, .roughness = roughness});
    return model;
}

/// `texel` gives four numbers from 0 to 1 for each place.
Image painted(glm::ivec2 size, const std::function<glm::vec4(glm::vec2)>& texel) {
    Image image(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec4 value = texel((glm::vec2(x, y) + 0.5f) / glm::vec2(size));
            image.at(x, y) = glm::round(255.0f * glm::clamp(value, 0.0f, 1.0f));
        }
    }
    return image;
}

/// Toothed leaflets on both sides of a stalk, whose foot is at v = 0.
glm::vec4 frond_texel(glm::vec2 uv) {
    const float out = std::abs(2.0f * uv.x - 1.0f), up = (uv.y - 0.18f) / 0.82f;
    const float reach = std::max(std::min(0.6f + 2.0f * up, 1.35f * (1.0f - up)), 0.0f);
    const float along = out / std::clamp(reach, 0.001f, 1.0f);
    const float off_vein = std::abs(2.0f * glm::fract(17.0f * up - 0.9f * out) - 1.0f);
    const float width = (0.8f + 0.13f * std::sin(50.0f * out)) * (1.0f - along * along);
    const bool stalk = out<0.05f - 0.03f * uv.y, leaf = 17.0f * up> 0.9f * out && off_vein < width;
    const glm::vec3 green =
        glm::mix(glm::vec3(0.55f, 0.72f, 0.25f), glm::vec3(0.27f, 0.56f, 0.16f), std::sqrt(off_vein));
    return {stalk ? glm::vec3(0.5f, 0.55f, 0.2f) : green, stalk || leaf ? 1.0f : 0.0f};
}

formats::Primitive make_fronds(float curl, float wind) {
    constexpr int count = 21, pieces = 40;
    formats::Primitive p;
    for (int frond = 0; frond < count; ++frond) {
        const float age = static_cast<float>(frond) / count, length = 0.85f - 0.2f * age;
        const glm::vec3 out = round_y(0.382f * static_cast<float>(frond)), up(0, 1, 0), side = glm::cross(up, out);
        add_sheet(p, 2, 20, [&](glm::vec2 uv) {
            glm::vec3 place(0.0f, 0.24f, 0.0f);
            for (int i = 0; i < pieces; ++i) {
                const float t = uv.y * (static_cast<float>(i) + 0.5f) / pieces;
                const float lean = glm::mix(0.1f + 0.5f * age + (0.9f + 1.2f * age) * t * t,
                                            0.05f + 0.4f * age - 9.0f * t * t * t * t, curl);
                place += (1.0f - 0.3f * curl) * length * uv.y / pieces * (std::sin(lean) * out + std::cos(lean) * up);
            }
            const glm::vec3 blown = wind * uv.y * uv.y * (0.6f + 0.6f * random_from(frond, 1)) * glm::vec3(0.25f, 0, 0);
            return place + blown + (0.2f - 0.13f * curl) * (0.5f - uv.x) * side;
        });
    }
    return p;
}

formats::MorphTarget difference(const formats::Primitive& from, const formats::Primitive& to) {
    formats::MorphTarget target;
    for (std::size_t i = 0; i < from.positions.size(); ++i) {
        target.positions.push_back(to.positions[i] - from.positions[i]);
        target.normals.push_back(to.normals[i] - from.normals[i]);
    }
    return target;
}

/// The height, from 0 to 1, and which stone it is. The pattern repeats.
std::pair<float, int> cobble_at(glm::vec2 uv) {
    constexpr int across = 7;
    const glm::vec2 place = uv * static_cast<float>(across);
    float nearest = 9.0f, crowding = 0.0f;
    int stone = 0;
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(place)) + glm::ivec2(i % 3 - 1, i / 3 - 1);
        const int number = (cell.x + across) % across + across * ((cell.y + across) % across);
        const glm::vec2 shift(random_from(number, 0), random_from(number, 1));
        const float distance = glm::distance(place, glm::vec2(cell) + 0.2f + 0.6f * shift);
        crowding += std::exp(-9.0f * distance);
        if (distance < nearest) stone = number;
        nearest = std::min(nearest, distance);
    }
    const float rim = glm::clamp(2.0f - 2.0f * std::exp(-9.0f * nearest) / crowding, 0.0f, 1.0f);
    return {std::sqrt(std::max(1.0f - 1.25f * rim, 0.0f)) * (1.0f - 0.5f * nearest * nearest), stone};
}

}  // namespace

formats::Model shipped_model(const std::string& name) {
    return formats::read_model(find_data("assets/models/" + name + ".glb"));
}

formats::Model make_fern() {
    const Curve pot{{0, 0.24f}, {0.13f, 0.24f}, {0.16f, 0.28f}, {0.18f, 0.26f}, {0.16f, 0.21f}, {0.11f, 0}};
    formats::Model model = model_of(turned(pot, 20), {0.5f, 0.15f, 0.06f, 1.0f}, 0.8f);

    formats::Primitive fronds = make_fronds(0.0f, 0.0f);
    fronds.targets = {difference(fronds, make_fronds(1.0f, 0.0f)), difference(fronds, make_fronds(0.0f, 1.0f))};
    for (const glm::vec2 uv : fronds.uvs[0]) fronds.colours.emplace_back(glm::vec3(0.25f + 0.75f * uv.y), 1.0f);
    fronds.material = 1;
    model.meshes[0].primitives.push_back(std::move(fronds));
    model.nodes[0].morph_weights.resize(2);

    model.images.push_back(painted({128, 512}, frond_texel));
    formats::Material leaf{.metallic = 0.0f, .roughness = 0.55f, .alpha_mode = formats::AlphaMode::mask};
    leaf.base_colour_map = {0, {.wrap_u = formats::Wrap::clamp_to_edge, .wrap_v = formats::Wrap::clamp_to_edge}};
    leaf.double_sided = true;
    model.materials.push_back(leaf);

    formats::Channel weights{.property = formats::Property::morph_weights, .times = {0, 2, 3, 4, 5, 6}, .width = 2};
    weights.values = {1, 0, 0, 0, 0, 1, 0, -0.5f, 0, 0, 1, 0};
    model.animations.push_back({"Unfurl", {weights}, weights.times.back()});
    return model;
}

formats::Model make_bell() {
    const Curve bell{{0, 1.25f}, {0.35f, 1.18f}, {0.62f, 0.95f}, {0.7f, 0.6f}, {0.7f, 0.15f}, {0.74f, 0}};
    formats::Model model = model_of(turned(bell, 30), {0.5f, 0.8f, 0.9f, 0.12f}, 0.15f);
    model.materials[0].alpha_mode = formats::AlphaMode::blend;
    model.materials[0].double_sided = true;
    return model;
}

formats::Model make_floor(float radius) {
    return model_of(turned({{0, 0}, {radius, 0}}, 1), {0.1f, 0.11f, 0.13f, 1.0f}, 1.0f);
}

formats::Model make_cobbles() {
    constexpr int side = 384;
    constexpr float metres = 2.0f, depth_metres = 0.09f;
    formats::Primitive square;
    add_sheet(square, 1, 1, [&](glm::vec2 uv) { return metres * glm::vec3(uv.x - 0.5f, 0.0f, uv.y - 0.5f); });
    formats::Model model = model_of(std::move(square), glm::vec4(1.0f), 0.45f);

    std::vector<float> heights;
    model.images.push_back(painted(glm::ivec2(side), [&](glm::vec2 uv) {
        const auto [height, stone] = cobble_at(uv);
        heights.push_back(height);
        const glm::vec3 rock = glm::mix(glm::vec3(0.3f, 0.33f, 0.38f), {0.6f, 0.4f, 0.26f}, random_from(stone, 2));
        const float grain = 0.8f + 0.4f * random_from(static_cast<int>(heights.size()), 3);
        return glm::vec4(glm::convertLinearToSRGB(rock * grain * (0.08f + height * height)), 1.0f);
    }));
    model.images.push_back(painted(glm::ivec2(side), [&](glm::vec2 uv) {
        const glm::ivec2 at(uv * static_cast<float>(side));
        const auto height = [&](int x, int y) {
            return heights[(at.x + x + side) % side + (at.y + y + side) % side * side];
        };
        const glm::vec2 fall(height(-1, 0) - height(1, 0), height(0, 1) - height(0, -1));
        return glm::vec4(0.5f + 0.5f * glm::normalize(glm::vec3(depth_metres * fall, 2.0f * metres / side)),
                         height(0, 0));
    }));
    model.materials[0].base_colour_map.image = 0;
    model.materials[0].normal_map.image = 1;
    return model;
}
