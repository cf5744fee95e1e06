// Turns glTF's primitives into arrays of floats.
#include <algorithm>
#include <numeric>

#include "formats/models/gltf.hpp"

namespace formats {
namespace {

using Attributes = std::map<std::string, int>;

/// The vertices that one primitive uses. Many primitives may share one long list, and each takes only its own.
struct Vertices {
    GltfFile& file;
    std::size_t count = 0;
    std::vector<std::uint32_t> used;  ///< or empty for all

    void keep_only(std::vector<std::uint32_t>& indices) {
        used = indices;
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        for (std::uint32_t& index : indices)
            index = static_cast<std::uint32_t>(std::ranges::lower_bound(used, index) - used.begin());
    }

    template <class Vector>
    std::vector<Vector> read(const Attributes& attributes, const std::string& name, int other_width = 0) const {
        const auto found = attributes.find(name);
        if (found == attributes.end()) return {};
        const Accessor accessor(file, found->second, name, Vector::length(), other_width);
        if (accessor.count != count) throw accessor.problem("does not have one element for each position");
        const std::size_t kept = used.empty() ? count : used.size();
        file.spend(std::uint64_t{kept} * Vector::length());
        std::vector<Vector> values(kept, Vector(1.0f));
        for (std::size_t i = 0; i < kept; ++i) accessor.read(used.empty() ? i : used[i], &values[i].x);
        return values;
    }
};

std::vector<std::uint32_t> read_indices(GltfFile& file, int index, std::size_t vertices) {
    std::vector<std::uint32_t> indices;
    if (index == none) {
        file.spend(vertices);
        indices.resize(vertices);
        std::iota(indices.begin(), indices.end(), 0u);
        return indices;
    }
    const Accessor accessor(file, index, "indices", 1);
    file.spend(accessor.count);
    indices.resize(accessor.count);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        indices[i] = accessor.whole_number(i);
        if (indices[i] >= vertices)
            throw accessor.problem("holds the index " + std::to_string(indices[i]) + ", but there are " +
                                   std::to_string(vertices) + " vertices");
    }
    return indices;
}

/// Of a file's eight joints a vertex or more, the four that pull hardest are kept.
void read_joints(const Vertices& vertices, const Attributes& attributes, Primitive& primitive) {
    for (int set = 0; attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
        const auto joints = vertices.read<glm::vec4>(attributes, "JOINTS_" + std::to_string(set));
        const auto weights = vertices.read<glm::vec4>(attributes, "WEIGHTS_" + std::to_string(set));
        if (weights.empty()) throw Error("a mesh has joints but no weights");
        primitive.joints.resize(joints.size(), glm::u16vec4(0));
        primitive.weights.resize(joints.size(), glm::vec4(0.0f));
        for (std::size_t i = 0; i < joints.size(); ++i) {
            float* kept = &primitive.weights[i].x;
            for (int k = 0; k < 4; ++k) {
                const auto lightest = static_cast<int>(std::min_element(kept, kept + 4) - kept);
                if (weights[i][k] <= kept[lightest]) continue;
                if (joints[i][k] < 0.0f || joints[i][k] > 65535.0f) throw Error("a joint's number is out of range");
                kept[lightest] = weights[i][k];
                primitive.joints[i][lightest] = static_cast<std::uint16_t>(joints[i][k]);
            }
        }
    }
    for (glm::vec4& weights : primitive.weights) {
        const double sum = glm::dot(glm::dvec4(weights), glm::dvec4(1.0));
        weights = sum > 0.0 ? glm::dvec4(weights) / sum : glm::dvec4(1.0, 0.0, 0.0, 0.0);
    }
}

/// How many of the indices make whole triangles or lines.
std::size_t drawable(std::size_t count, Mode mode) {
    const std::size_t corners = mode == Mode::points ? 1 : mode < Mode::triangles ? 2 : 3;
    if (mode == Mode::lines || mode == Mode::triangles) return count - count % corners;
    return count < corners ? 0 : count;
}

void add_primitive(GltfFile& file, const tinygltf::Primitive& source, Mesh& mesh, Model& model) {
    const Attributes& attributes = source.attributes;
    if (!attributes.contains("POSITION")) return warn(model, "a primitive with no positions is left out");
    if (source.mode < 0 || source.mode > 6) throw Error("a primitive has the mode " + std::to_string(source.mode));
    Primitive primitive;
    primitive.mode = static_cast<Mode>(source.mode);
    primitive.material = source.material == none ? static_cast<int>(file.json.materials.size())
                                                 : checked(source.material, file.json.materials, "material");
    if (primitive.material == std::ssize(model.materials)) model.materials.emplace_back();

    Vertices vertices{file, Accessor(file, attributes.at("POSITION"), "POSITION", 3).count};
    primitive.indices = read_indices(file, source.indices, vertices.count);
    const std::size_t whole = drawable(primitive.indices.size(), primitive.mode);
    if (whole < primitive.indices.size()) warn(model, "corners that make no whole triangle or line are left out");
    if (whole == 0) return;
    primitive.indices.resize(whole);
    if (whole < vertices.count) vertices.keep_only(primitive.indices);

    primitive.positions = vertices.read<glm::vec3>(attributes, "POSITION");
    primitive.normals = vertices.read<glm::vec3>(attributes, "NORMAL");
    primitive.tangents = vertices.read<glm::vec4>(attributes, "TANGENT");
    primitive.uvs = {vertices.read<glm::vec2>(attributes, "TEXCOORD_0"),
                     vertices.read<glm::vec2>(attributes, "TEXCOORD_1")};
    primitive.colours = vertices.read<glm::vec4>(attributes, "COLOR_0", 3);
    read_joints(vertices, attributes, primitive);
    for (const Attributes& target : source.targets) {
        primitive.targets.push_back({vertices.read<glm::vec3>(target, "POSITION"),
                                     vertices.read<glm::vec3>(target, "NORMAL"),
                                     vertices.read<glm::vec3>(target, "TANGENT")});
    }
    mesh.primitives.push_back(std::move(primitive));
}

}  // namespace

void read_meshes(GltfFile& file, Model& model) {
    for (const tinygltf::Mesh& source : file.json.meshes) {
        Mesh mesh{source.name};
        for (const tinygltf::Primitive& primitive : source.primitives) add_primitive(file, primitive, mesh, model);
        model.meshes.push_back(std::move(mesh));
    }
}

}  // namespace formats
