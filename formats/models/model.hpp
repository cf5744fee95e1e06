// A 3D model as plain arrays, in the terms of glTF 2.0, and the function that reads one from a file.
// The parts refer to each other by index. Every index is in range, or is `none` where a comment allows it.
#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <string>
#include <vector>

#include "common/image.hpp"

namespace formats {

constexpr int none = -1;

/// glTF took these numbers from OpenGL, so a cast gives GL_TRIANGLES, GL_REPEAT, GL_LINEAR and so on.
enum class Mode { points, lines, line_loop, line_strip, triangles, triangle_strip, triangle_fan };
enum class Wrap { repeat = 0x2901, clamp_to_edge = 0x812F, mirrored_repeat = 0x8370 };
enum class Filter {
    nearest = 0x2600,
    linear,
    nearest_mipmap_nearest = 0x2700,
    linear_mipmap_nearest,
    nearest_mipmap_linear,
    linear_mipmap_linear
};

struct Sampler {
    Filter magnify = Filter::linear, minify = Filter::linear_mipmap_linear;
    Wrap wrap_u = Wrap::repeat, wrap_v = Wrap::repeat;
};

/// One of a material's pictures, and how it is laid on the surface.
struct Map {
    int image = none;  ///< with none, the map counts as white, or as flat if it is a normal map
    Sampler sampler;
    int uv_set = 0;             ///< 0 or 1
    glm::mat3 transform{1.0f};  ///< look the picture up at transform * (u, v, 1)
};

enum class AlphaMode { opaque, mask, blend };

/// The numbers are linear, and each multiplies its map.
struct Material {
    std::string name;
    glm::vec4 base_colour{1.0f};
    float metallic = 1.0f, roughness = 1.0f;
    glm::vec3 emissive{0.0f};  ///< with its strength multiplied in, so it may be above 1
    float normal_scale = 1.0f, occlusion_strength = 1.0f;
    Map base_colour_map, emissive_map;  ///< sRGB
    Map metallic_roughness_map;         ///< roughness is green, and metallic is blue
    Map normal_map, occlusion_map;      ///< occlusion is red
    AlphaMode alpha_mode = AlphaMode::opaque;
    float alpha_cutoff = 0.5f;  ///< for a mask
    bool double_sided = false, unlit = false;
};

/// What is added to each vertex when the target's weight is 1. Any of the three may be empty.
struct MorphTarget {
    std::vector<glm::vec3> positions, normals, tangents;
};

/// What one draw call draws. Each array but `positions` is either as long as that, or empty.
struct Primitive {
    std::vector<glm::vec3> positions, normals;
    std::vector<glm::vec4> tangents;            ///< the bitangent is w * cross(normal, tangent)
    std::array<std::vector<glm::vec2>, 2> uvs;  ///< (0, 0) is a picture's top left, which is its first pixel
    std::vector<glm::vec4> colours;             ///< linear
    std::vector<glm::u16vec4> joints;           ///< places in the skin's list of joints
    std::vector<glm::vec4> weights;             ///< of those joints; they add up to 1
    std::vector<MorphTarget> targets;           ///< one for each of the node's morph weights, or no targets at all
    std::vector<std::uint32_t> indices;         ///< never empty: 0, 1, 2... if the file has none
    Mode mode = Mode::triangles;
    int material = 0;
};

struct Mesh {
    std::string name;
    std::vector<Primitive> primitives;
};

/// Its place within its parent is matrix * translation * rotation * scale. A file gives the first or the other three.
struct Node {
    std::string name;
    int parent = none;
    std::vector<int> children;
    glm::mat4 matrix{1.0f};
    glm::vec3 translation{0.0f};
    glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f};
    glm::vec3 scale{1.0f};
    int mesh = none, skin = none;
    std::vector<float> morph_weights;
};

struct Skin {
    std::vector<int> joints;               ///< nodes
    std::vector<glm::mat4> inverse_binds;  ///< for each joint: from the mesh's space to the joint's, at rest
};

enum class Property { translation, rotation, scale, morph_weights };
enum class Interpolation { step, linear, cubic_spline };

/// How one property of one node changes.
struct Channel {
    int node = 0;
    Property property = Property::translation;
    Interpolation interpolation = Interpolation::linear;
    std::vector<float> times;  ///< of the keys, in seconds: at least one, and each later than the one before
    int width = 3;             ///< numbers in a value: 3, or 4 for a rotation (x, y, z, w), or one for each weight
    /// A value for each key. A cubic spline has three: the slope coming in, the value, and the slope going out.
    std::vector<float> values;
};

struct Animation {
    std::string name;
    std::vector<Channel> channels;
    float duration = 0.0f;  ///< the time of the last key
};

struct Model {
    std::vector<Node> nodes;  ///< a parent comes before its children. One that is outside the scene has no mesh
    std::vector<int> roots;   ///< the nodes at the top of the scene
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<Skin> skins;
    std::vector<Animation> animations;
    std::vector<std::string> warnings;  ///< what had to be left out, such as a missing texture: show these to the user
};

/// Reads a .gltf, .glb or .obj file, or the one that a folder holds. A broken one is an Error that gives the cause.
Model read_model(const Path& path);

}  // namespace formats
