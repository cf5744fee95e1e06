// Chooses a reader, and does for its result what is the same for every kind of file. See docs/model-files.md.
#include "formats/models/model.hpp"

#include <algorithm>

#include "formats/models/surroundings.hpp"

namespace formats {
namespace {

namespace fs = std::filesystem;

bool is_readable_kind(const std::string& ending) {
    return ending == ".gltf" || ending == ".glb" || ending == ".obj";
}

bool is_other_kind(std::string_view ending) {
    constexpr std::array endings{".3ds", ".3mf", ".abc", ".blend", ".c4d",  ".dae",  ".drc", ".dxf",
                                 ".fbx", ".max", ".off", ".ply",   ".skp",  ".step", ".stl", ".stp",
                                 ".usd", ".wrl", ".x3d", ".usda",  ".usdc", ".usdz"};
    return std::ranges::count(endings, ending) > 0;
}

/// A download has its model at the top, or one folder down.
Path model_in(const Path& folder) {
    std::vector<Path> found;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
    for (; entry != fs::recursive_directory_iterator(); ++entry) {
        const bool hidden = to_text(entry->path().filename()).starts_with('.');
        if (hidden || entry.depth() == 1) entry.disable_recursion_pending();
        if (!hidden && is_readable_kind(ending_of(*entry)) && !entry->is_directory()) found.push_back(*entry);
    }
    if (found.empty()) throw Error("the folder holds no .gltf, .glb or .obj file");
    if (found.size() == 1) return found[0];
    std::ranges::sort(found);
    throw Error("the folder holds several, such as " + to_text(found[0].lexically_relative(folder)) + " and " +
                to_text(found[1].lexically_relative(folder)) + "; choose one");
}

Model read_by_kind(const Path& path, std::string file) {
    const std::string ending = ending_of(path);
    refuse_utf16(file, "it");
    if (file.starts_with("PK\3\4")) throw Error("it is a ZIP archive; unpack it first");
    if (file.starts_with("glTF") || file.starts_with('{') || ending == ".gltf" || ending == ".glb")
        return read_gltf(path, std::move(file));
    if (ending == ".obj") return read_obj(path, std::move(file));
    throw Error("it is not a .gltf, .glb or .obj file. If it is part of a model, open the model's own file");
}

/// A shader cannot normalise a direction of no length. Where those are the rule, the file has no real ones.
template <class Vector>
void make_unit(std::vector<Vector>& directions, const Vector& stand_in) {
    std::size_t zeros = 0;
    for (Vector& direction : directions) {
        const double length = glm::length(glm::dvec3(direction));
        for (int axis = 0; axis < 3 && length > 0.0; ++axis)
            direction[axis] = static_cast<float>(direction[axis] / length);
        if (length > 0.0) continue;
        direction = stand_in;
        ++zeros;
    }
    if (2 * zeros > directions.size()) directions.clear();
}

void finish(Model& model) {
    std::vector<std::uint64_t> corners;
    for (Mesh& mesh : model.meshes) {
        corners.push_back(0);
        for (Primitive& primitive : mesh.primitives) {
            make_unit(primitive.normals, glm::vec3(0.0f, 1.0f, 0.0f));
            make_unit(primitive.tangents, glm::vec4(1.0f, 0.0f, 0.0f, 1.0f));
            if (primitive.normals.empty()) primitive.tangents.clear();
            corners.back() += primitive.indices.size();
        }
    }
    std::uint64_t drawn = 0;
    for (const Node& node : model.nodes) drawn += node.mesh == none ? 0 : corners[node.mesh];
    if (drawn == 0) throw Error("it has nothing to draw");
    if (drawn > 300'000'000) throw Error("its scene is over the limit of 100 million triangles; simplify it first");
}

}  // namespace

Model read_model(const Path& path) {
    const auto refusal = [&](const std::string& cause) {
        return Error("cannot read " + to_text(path) + " as a model: " + cause);
    };
    Path file = path;
    try {
        if (fs::is_directory(path)) file = model_in(path);
    } catch (const std::runtime_error& error) {
        throw refusal(error.what());
    }
    if (is_other_kind(ending_of(file)))
        throw refusal(ending_of(file) + " files are not read; export it as glTF 2.0 (.glb), as Blender can");
    std::string bytes = read_file(file, largest_model_megabytes);
    try {
        Model model = read_by_kind(file, std::move(bytes));
        finish(model);
        return model;
    } catch (const std::runtime_error& error) {  // the file system's errors too
        throw refusal(error.what());
    }
}

}  // namespace formats
