// Turns an OBJ's faces, whose corners have three indices each, into primitives, whose corners have one.
#include "formats/models/obj.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <istream>
#include <tiny_obj_loader.h>
#include <tuple>

namespace formats {
namespace {

using Corner = tinyobj::index_t;

template <class Vector>
Vector look_up(const std::vector<float>& numbers, int index, const char* keyword) {
    const auto count = std::ssize(numbers) / Vector::length();
    if (index < 0) throw Error(std::string("a negative index goes back past the first ") + keyword);
    if (index >= count)
        throw Error("it refers to " + (keyword + (" " + std::to_string(index + 1))) + ", but has " +
                    std::to_string(count));
    Vector vector;
    std::copy_n(&numbers[std::size_t{1} * index * Vector::length()], Vector::length(), &vector.x);
    if (glm::any(glm::isinf(vector)) || glm::any(glm::isnan(vector)))
        throw Error(keyword + (" " + std::to_string(index + 1)) + " has a number that is too large");
    return vector;
}

class Gatherer {
public:
    Gatherer(const tinyobj::attrib_t& arrays, bool coloured)
        : arrays_(arrays), latest_(arrays.vertices.size() / 3, none) {
        if (coloured) full_colour_ = std::ranges::max(arrays.colors) > 2.0f ? 255.0f : 1.0f;
    }

    Mesh mesh;

    void add(const Element& element, std::span<const Corner> corners) {
        // Some exporters give every corner three indices, whether or not there is anything for them to refer to.
        const bool uvs = !arrays_.texcoords.empty() && std::ranges::count(corners, none, &Corner::texcoord_index) == 0;
        const bool normals = !arrays_.normals.empty() && std::ranges::count(corners, none, &Corner::normal_index) == 0;
        const auto [kind, is_new] = kinds_.try_emplace({element.material, element.mode, uvs, normals},
                                                       static_cast<int>(mesh.primitives.size()));
        if (is_new) mesh.primitives.push_back({.mode = element.mode, .material = element.material});
        Primitive& primitive = mesh.primitives[kind->second];

        vertices_.clear();
        polygon_.clear();
        for (const Corner& corner : corners) {
            vertices_.push_back(vertex(corner.vertex_index, {kind->second, uvs ? corner.texcoord_index : none,
                                                             normals ? corner.normal_index : none}));
            polygon_.push_back(primitive.positions[vertices_.back()]);
        }
        order_.clear();
        if (element.mode == Mode::triangles) triangulate(polygon_, order_);
        for (std::uint32_t i = 0; i < corners.size(); ++i) {
            if (element.mode == Mode::points) order_.push_back(i);
            if (element.mode == Mode::lines && i > 0) order_.insert(order_.end(), {i - 1, i});
        }
        for (const std::uint32_t i : order_) primitive.indices.push_back(vertices_[i]);
    }

private:
    struct Use {
        int primitive, uv, normal;
        bool operator==(const Use&) const = default;
    };
    struct Made {
        Use use;
        std::uint32_t vertex;
        int earlier;  ///< the one made before it at the same position
    };

    /// Shares a vertex that was lately made at this position, or makes one. Looking at all would take quadratic time.
    std::uint32_t vertex(int position, const Use& use) {
        const auto place = look_up<glm::vec3>(arrays_.vertices, position, "v");
        for (int made = latest_[position], tries = 0; made != none && tries < 16; made = made_[made].earlier, ++tries)
            if (made_[made].use == use) return made_[made].vertex;

        Primitive& primitive = mesh.primitives[use.primitive];
        made_.push_back({use, static_cast<std::uint32_t>(primitive.positions.size()), latest_[position]});
        latest_[position] = static_cast<int>(made_.size()) - 1;
        primitive.positions.push_back(place);
        if (use.normal != none) primitive.normals.push_back(look_up<glm::vec3>(arrays_.normals, use.normal, "vn"));
        if (use.uv != none) {
            const auto uv = look_up<glm::vec2>(arrays_.texcoords, use.uv, "vt");
            primitive.uvs[0].emplace_back(uv.x, 1.0f - uv.y);
        }
        if (full_colour_ > 0.0f)
            primitive.colours.emplace_back(obj_colour(look_up<glm::vec3>(arrays_.colors, position, "v") / full_colour_),
                                           1.0f);
        return made_.back().vertex;
    }

    const tinyobj::attrib_t& arrays_;
    float full_colour_ = 0.0f;  ///< or 0 if the vertices have no colours
    std::map<std::tuple<int, Mode, bool, bool>, int> kinds_;
    std::vector<int> latest_;
    std::vector<Made> made_;
    std::vector<std::uint32_t> vertices_, order_;  // these three are kept to save allocating them for each face
    std::vector<glm::vec3> polygon_;
};

}  // namespace

glm::vec3 obj_colour(const glm::vec3& given) {
    return glm::any(glm::isnan(given)) ? glm::vec3(0.0f) : glm::convertSRGBToLinear(glm::clamp(given, 0.0f, 1.0f));
}

Model read_obj(const Path& path, std::string text) {
    ObjLines lines(text);
    std::istream stream(&lines);
    stream.exceptions(std::ios::badbit);  // so that an Error from the lines gets out
    tinyobj::attrib_t arrays;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> unused;
    std::string warnings, errors;
    if (!tinyobj::LoadObj(&arrays, &shapes, &unused, &warnings, &errors, &stream))
        throw Error("a negative index goes back too far");
    std::string().swap(text);

    Gatherer gatherer(arrays, lines.has_colours);
    auto element = lines.elements.begin();
    for (tinyobj::shape_t& shape : shapes) {
        const std::vector<Corner> corners = std::move(shape.points.indices);
        for (std::span rest(corners); !rest.empty(); rest = rest.subspan(element++->corners))
            gatherer.add(*element, rest.first(element->corners));
    }
    const bool cloud_of_points = lines.elements.empty() && !lines.has_curves && !lines.has_short_faces;
    for (int position = 0; cloud_of_points && position < std::ssize(arrays.vertices) / 3; ++position)
        gatherer.add({.mode = Mode::points}, std::array{Corner{position, none, none}});

    Model model{.nodes = {{.name = to_text(path.stem()), .mesh = 0}}, .roots = {0}};
    model.meshes.push_back(std::move(gatherer.mesh));
    if (lines.has_curves && lines.elements.empty()) throw Error("it has only free-form curves; export it as polygons");
    if (lines.has_curves) warn(model, "free-form curves and surfaces are left out");
    if (lines.has_short_faces) warn(model, "faces with too few corners are left out; the file may be cut short");
    read_mtl(path, lines, model);
    return model;
}

}  // namespace formats
