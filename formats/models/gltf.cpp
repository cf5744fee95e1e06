// Reads glTF's tree of nodes, and the skins and animations that refer to it.
#include "formats/models/gltf.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>

namespace formats {
namespace {

/// Gives the model its nodes' links, with parents first, and returns the new place of each of the file's nodes.
std::vector<int> arrange_nodes(const std::vector<tinygltf::Node>& nodes, Model& model) {
    std::vector<int> parents(nodes.size(), none), order, places(nodes.size(), none), depths(nodes.size(), 0);
    for (int node = 0; node < std::ssize(nodes); ++node) {
        for (const int child : nodes[node].children) {
            if (entry(parents, child, "node") != none)
                throw Error("node " + std::to_string(child) + " is a child twice over, or is part of a cycle");
            parents[child] = node;
        }
    }
    for (int node = 0; node < std::ssize(nodes); ++node)
        if (parents[node] == none) order.push_back(node);
    for (int place = 0; place < std::ssize(order); ++place) {
        const int node = order[place], parent = parents[node];
        places[node] = place;
        model.nodes.push_back({.name = nodes[node].name, .parent = parent == none ? none : places[parent]});
        order.insert(order.end(), nodes[node].children.begin(), nodes[node].children.end());
        if (parent == none) continue;
        model.nodes[places[parent]].children.push_back(place);
        depths[node] = depths[parent] + 1;
        if (depths[node] > 1000) throw Error("its nodes are nested past the limit of 1,000 levels");
    }
    if (order.size() < nodes.size()) throw Error("its nodes form a cycle: one is its own ancestor");
    return places;
}

void choose_scene(const tinygltf::Model& json, const std::vector<int>& places, Model& model) {
    std::vector<bool> shown(places.size(), json.scenes.empty());
    if (!json.scenes.empty()) {
        for (const int node : entry(json.scenes, std::max(json.defaultScene, 0), "scene").nodes)
            shown[entry(places, node, "node")] = true;
    }
    for (int place = 0; place < std::ssize(places); ++place) {
        Node& node = model.nodes[place];
        if (node.parent == none && shown[place]) model.roots.push_back(place);
        if (node.parent != none && shown[place] && !shown[node.parent])
            throw Error("its scene starts from a node that has a parent");
        if (node.parent != none) shown[place] = shown[node.parent];
        if (!shown[place]) node.mesh = node.skin = none;
    }
}

glm::vec4 unit_rotation(const glm::dvec4& xyzw) {
    if (glm::length(xyzw) == 0.0) throw Error("a rotation is all zeros");
    return glm::normalize(xyzw);
}

/// What a mesh asks of the nodes that show it.
struct Needs {
    std::size_t morph_weights = 0, joints = 0;
    bool skinned = true;
};

Needs needs_of(const Mesh& mesh) {
    Needs needs;
    for (const Primitive& primitive : mesh.primitives) {
        if (needs.morph_weights == 0) needs.morph_weights = primitive.targets.size();
        if (!primitive.targets.empty() && primitive.targets.size() != needs.morph_weights)
            throw Error("the primitives of a mesh differ in their number of morph targets");
        needs.skinned &= !primitive.joints.empty();
        for (const glm::u16vec4& joints : primitive.joints)
            needs.joints = std::max<std::size_t>(needs.joints, 1 + std::max({joints.x, joints.y, joints.z, joints.w}));
    }
    return needs;
}

void read_nodes(GltfFile& file, const std::vector<int>& places, Model& model) {
    std::vector<Needs> meshes;
    std::ranges::transform(model.meshes, std::back_inserter(meshes), needs_of);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const tinygltf::Node& source = file.json.nodes[index];
        Node& node = model.nodes[places[index]];
        node.matrix = to_floats(source.matrix, node.matrix, "a node's matrix");
        node.translation = to_floats(source.translation, node.translation, "a node's translation");
        const glm::vec4 turn = unit_rotation(to_floats(source.rotation, glm::vec4(0, 0, 0, 1), "a node's rotation"));
        node.rotation = {turn.w, turn.x, turn.y, turn.z};
        node.scale = to_floats(source.scale, node.scale, "a node's scale");
        if (source.mesh == none) continue;

        const Needs& needs = entry(meshes, source.mesh, "mesh");
        node.mesh = source.mesh;
        const auto& weights = source.weights.empty() ? file.json.meshes[node.mesh].weights : source.weights;
        file.spend(needs.morph_weights);
        for (std::size_t i = 0; i < needs.morph_weights; ++i)
            node.morph_weights.push_back(i < weights.size() ? to_float(weights[i], "a morph weight") : 0.0f);
        if (source.skin == none) continue;
        if (needs.joints > entry(model.skins, source.skin, "skin").joints.size())
            throw Error("mesh " + std::to_string(node.mesh) + " uses more joints than its skin has");
        if (needs.skinned) node.skin = source.skin;
        if (!needs.skinned) warn(model, "a mesh that lacks joints is drawn without its skin");
    }
}

Skin read_skin(GltfFile& file, const tinygltf::Skin& source, const std::vector<int>& places) {
    if (source.joints.empty()) throw Error("a skin has no joints");
    Skin skin;
    for (const int joint : source.joints) skin.joints.push_back(entry(places, joint, "node"));
    skin.inverse_binds.resize(skin.joints.size(), glm::mat4(1.0f));
    if (source.inverseBindMatrices == none) return skin;
    const Accessor matrices(file, source.inverseBindMatrices, "inverse bind matrices", 16);
    if (matrices.count < skin.joints.size()) throw matrices.problem("has fewer than the skin has joints");
    for (std::size_t i = 0; i < skin.joints.size(); ++i) matrices.read(i, &skin.inverse_binds[i][0].x);
    return skin;
}

std::vector<float> read_floats(GltfFile& file, int index, const char* use, int width) {
    const Accessor accessor(file, index, use, width);
    file.spend(std::uint64_t{accessor.count} * width);
    std::vector<float> numbers(accessor.count * width);
    for (std::size_t i = 0; i < accessor.count; ++i) accessor.read(i, &numbers[i * width]);
    return numbers;
}

void read_keys(GltfFile& file, const tinygltf::AnimationSampler& sampler, Channel& channel) {
    channel.times = read_floats(file, sampler.input, "times of keys", 1);
    std::vector<float>& times = channel.times;
    if (times.empty() || !std::ranges::is_sorted(times)) throw Error("an animation's times are missing or go back");
    for (std::size_t i = 1; i < times.size(); ++i)  // exporters repeat a time to make a jump
        times[i] = std::max(times[i], times[i - 1] + 1e-6f * std::max(std::abs(times[i - 1]), 1.0f));

    const bool cubic = sampler.interpolation == "CUBICSPLINE";
    if (cubic) channel.interpolation = Interpolation::cubic_spline;
    if (sampler.interpolation == "STEP") channel.interpolation = Interpolation::step;
    const int width = channel.property == Property::morph_weights ? 1 : channel.width;
    channel.values = read_floats(file, sampler.output, "values of keys", width);
    if (channel.values.size() != std::uint64_t{times.size()} * channel.width * (cubic ? 3 : 1))
        throw Error("an animation does not have one value for each of its times");
    for (std::size_t i = 0; channel.property == Property::rotation && !cubic && i < times.size(); ++i) {
        const glm::vec4 unit = unit_rotation(glm::make_vec4(&channel.values[4 * i]));
        std::copy_n(glm::value_ptr(unit), 4, &channel.values[4 * i]);
    }
}

/// glTF forbids animating a node that has a matrix, but exporters do it, and mean the keys to replace the matrix.
void take_matrix_apart(Node& node) {
    glm::mat3 axes(node.matrix);
    const float volume = glm::determinant(axes);
    if (node.matrix == glm::mat4(1.0f) || !std::isnormal(volume)) return;
    node.translation = node.matrix[3];
    node.scale = {std::copysign(glm::length(axes[0]), volume), glm::length(axes[1]), glm::length(axes[2])};
    for (int i = 0; i < 3; ++i) axes[i] /= node.scale[i];
    node.rotation = glm::normalize(glm::quat_cast(axes));
    node.matrix = glm::mat4(1.0f);
}

Animation read_animation(GltfFile& file, const tinygltf::Animation& source, const std::vector<int>& places,
                         Model& model) {
    constexpr std::array<std::string_view, 4> properties{"translation", "rotation", "scale", "weights"};
    Animation animation{source.name};
    for (const tinygltf::AnimationChannel& given : source.channels) {
        const auto property = std::ranges::find(properties, given.target_path) - properties.begin();
        if (property == std::ssize(properties) || given.target_node == none) continue;  // it is an extension's
        Channel channel{entry(places, given.target_node, "node"), static_cast<Property>(property)};
        Node& node = model.nodes[channel.node];
        if (channel.property == Property::rotation) channel.width = 4;
        if (channel.property == Property::morph_weights) channel.width = static_cast<int>(node.morph_weights.size());
        if (channel.width == 0) continue;
        if (channel.property != Property::morph_weights) take_matrix_apart(node);
        read_keys(file, entry(source.samplers, given.sampler, "animation sampler"), channel);
        animation.duration = std::max(animation.duration, channel.times.back());
        animation.channels.push_back(std::move(channel));
    }
    return animation;
}

}  // namespace

Model read_gltf(const Path& path, std::string bytes) {
    Model model;
    GltfFile file(path, std::move(bytes), model);
    const std::vector<int> places = arrange_nodes(file.json.nodes, model);
    read_materials(file, model);
    read_meshes(file, model);
    for (const tinygltf::Skin& skin : file.json.skins) model.skins.push_back(read_skin(file, skin, places));
    read_nodes(file, places, model);
    choose_scene(file.json, places, model);
    for (const tinygltf::Animation& animation : file.json.animations)
        model.animations.push_back(read_animation(file, animation, places, model));
    return model;
}

}  // namespace formats
