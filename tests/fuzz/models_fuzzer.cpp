// glTF and OBJ, against what formats/models/model.hpp promises.
#include <algorithm>

#include "formats/models/model.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace formats;

namespace {

bool within(int index, const auto& list) {
    return index >= 0 && index < std::ssize(list);
}

void check(const Primitive& primitive, const Node& node, const Model& model) {
    const std::size_t count = primitive.positions.size();
    require(!primitive.indices.empty() && std::ranges::max(primitive.indices) < count, "indices name vertices");
    for (const std::size_t size : {primitive.normals.size(), primitive.tangents.size(), primitive.uvs[0].size(),
                                   primitive.uvs[1].size(), primitive.colours.size(), primitive.joints.size()})
        require(size == 0 || size == count, "an attribute is whole or empty");
    for (const glm::vec3& position : primitive.positions)
        require(!glm::any(glm::isnan(position)) && !glm::any(glm::isinf(position)), "positions are finite");
    require(within(primitive.material, model.materials), "a primitive has a material");
    require(primitive.targets.empty() || primitive.targets.size() == node.morph_weights.size(), "targets have weights");
    if (node.skin == none) return;
    require(primitive.joints.size() == count && primitive.weights.size() == count, "a skinned mesh has joints");
    for (const glm::u16vec4& joints : primitive.joints)
        for (int i = 0; i < 4; ++i)
            require(within(joints[i], model.skins.at(node.skin).joints), "joints are the skin's");
}

}  // namespace

void try_input(const std::string& input) {
    const Model model = read_model(unpack(input));
    for (int index = 0; index < std::ssize(model.nodes); ++index) {
        const Node& node = model.nodes[index];
        require(node.parent < index, "a parent comes first");
        if (node.mesh == none) continue;
        for (const Primitive& primitive : model.meshes.at(node.mesh).primitives) check(primitive, node, model);
    }
    for (const Material& material : model.materials)
        for (const Map& map : {material.base_colour_map, material.metallic_roughness_map, material.normal_map})
            require(map.image == none || within(map.image, model.images), "a map has a picture, or none");
    for (const Animation& animation : model.animations) {
        for (const Channel& channel : animation.channels) {
            const std::size_t each = channel.interpolation == Interpolation::cubic_spline ? 3 : 1;
            require(within(channel.node, model.nodes), "a channel moves a node");
            require(channel.values.size() == channel.times.size() * each * channel.width, "each key has a value");
            require(std::ranges::adjacent_find(channel.times, std::greater_equal()) == channel.times.end(),
                    "time goes on");
        }
    }
}
