// Prints as JSON what read_model() makes of a file, for the tests. With a second argument, it prints only the counts.
#include <iostream>
#include <nlohmann/json.hpp>

#include "common/error.hpp"
#include "formats/models/model.hpp"

using Json = nlohmann::json;

namespace glm {

template <length_t N, class T, qualifier Q>
void to_json(Json& json, const vec<N, T, Q>& vector) {
    for (int i = 0; i < N; ++i) json.push_back(vector[i]);
}

template <length_t N>
void to_json(Json& json, const mat<N, N, float>& matrix) {
    for (int i = 0; i < N; ++i) json.push_back(matrix[i]);
}

static void to_json(Json& json, const quat& q) {
    json = {q.x, q.y, q.z, q.w};
}

}  // namespace glm

#define PRINT_FIELDS(Type, ...)                                                  \
    static void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {    \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__)) \
    }

/// Of a large picture, some pixels from all over it.
static void to_json(Json& json, const Image& image) {
    json["size"] = image.size;
    for (std::size_t i = 0; i < image.pixels.size(); i += 1 + image.pixels.size() / 1009)
        json["pixels"].push_back(image.pixels[i]);
}

namespace formats {

PRINT_FIELDS(Sampler, magnify, minify, wrap_u, wrap_v)
PRINT_FIELDS(Map, image, sampler, uv_set, transform)
PRINT_FIELDS(Material, name, base_colour, metallic, roughness, emissive, normal_scale, base_colour_map,
             metallic_roughness_map, normal_map, alpha_mode, alpha_cutoff, double_sided, unlit)
PRINT_FIELDS(MorphTarget, positions, normals)
PRINT_FIELDS(Primitive, positions, normals, tangents, uvs, colours, joints, weights, targets, indices, mode, material)
PRINT_FIELDS(Mesh, primitives)
PRINT_FIELDS(Node, name, parent, children, matrix, translation, rotation, scale, mesh, skin, morph_weights)
PRINT_FIELDS(Skin, joints, inverse_binds)
PRINT_FIELDS(Channel, node, property, interpolation, times, width, values)
PRINT_FIELDS(Animation, name, channels, duration)
PRINT_FIELDS(Model, nodes, roots, meshes, materials, images, skins, animations, warnings)

}  // namespace formats

int main(int count, char** arguments) try {
    const formats::Model model = formats::read_model(to_path(arguments[1]));
    std::size_t indices = 0;
    for (const formats::Mesh& mesh : model.meshes)
        for (const formats::Primitive& primitive : mesh.primitives) indices += primitive.indices.size();
    const Json counts{{"indices", indices}, {"images", model.images.size()}, {"warnings", model.warnings}};
    std::cout << (count > 2 ? counts : Json(model)).dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
