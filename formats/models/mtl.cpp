// Reads an OBJ's materials, and puts them in glTF's terms.
#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>
#include <set>
#include <sstream>
#include <tiny_obj_loader.h>

#include "formats/models/obj.hpp"

namespace formats {
namespace {

/// A map's options, with all the numbers that they may leave out, and then its file's name.
std::string whole_map(const Statements& statement) {
    const auto& words = statement.words;
    std::string options;
    std::size_t word = 1;
    while (word + 2 < words.size() && words[word].starts_with('-')) {
        const std::string option(words[word++]);
        std::string values;
        append_number(values, words[word++]);
        for (int count = 1; count < 3; ++count) {
            const bool given = word + 1 < words.size() && is_number(words[word]);
            if (option == "-s" || option == "-o")
                append_number(values, given ? words[word] : option == "-s" ? "1" : "0");
            word += given ? 1 : 0;
        }
        if (option == "-s" || option == "-o" || option == "-bm" || option == "-clamp")
            options.append(option).append(values).append(" ");
    }
    return options + statement.from(word);
}

/// The statements that are used, spelt as tinyobjloader expects them, after defaults that suit a material without them.
/// Some versions of it cut a name at a space, so the materials' names are kept apart.
std::string tidied(std::string_view text, const std::string& file, std::vector<std::string>& names, Model& model) {
    refuse_utf16(text, file);
    constexpr std::array<std::string_view, 7> numbers{"Kd", "Ke", "Ns", "Pr", "Pm", "d", "Tr"};
    constexpr std::array<std::string_view, 8> maps{"map_Kd", "map_Ke",   "map_Pr", "map_Pm",
                                                   "map_d",  "map_bump", "bump",   "norm"};
    std::string tidy;
    for (Statements statement(text); statement.next();) {
        const auto& words = statement.words;
        const std::string keyword = lower_case(words[0]);
        if (keyword == "newmtl") {
            names.push_back(statement.from(1));
            tidy += "newmtl next\nKd 1 1 1\nNs 30\nPr -1\n";
        }
        for (const std::string_view known : maps)
            if (keyword == lower_case(known)) tidy.append(known).append(" " + whole_map(statement) + "\n");
        for (const std::string_view known : numbers) {
            if (keyword != lower_case(known) || words.size() < 2) continue;
            const auto used = std::span(words).subspan(1, words.size() > 3 ? 3 : 1);
            if (const auto word = std::ranges::find_if_not(used, is_number); word != used.end()) {
                warn(model, "line " + std::to_string(statement.line) + " of " + file + " is left out: it " +
                                not_a_number(*word));
                continue;
            }
            tidy += known;
            for (std::size_t i = 0; i < 3; ++i) append_number(tidy, used[i % used.size()]);
            tidy += '\n';
        }
    }
    return tidy;
}

float bounded(float number, float least, float most) {
    return std::fmin(std::fmax(number, least), most);
}

class Converter {
public:
    Converter(Surroundings& surroundings, Model& model) : surroundings_(surroundings), model_(model) {}

    /// `folder` is that of the material's library, as the OBJ names it.
    Material convert(const tinyobj::material_t& source, const std::string& folder) {
        folder_ = folder;
        Material material{.name = source.name};
        material.base_colour_map = map(source.diffuse_texname, source.diffuse_texopt);
        material.emissive_map = map(source.emissive_texname, source.emissive_texopt);
        // Exporters leave a colour black when a map takes its place.
        const auto colour = [](const float* given, const Map& over) {
            const glm::vec3 rgb = glm::make_vec3(given);
            const float strength = bounded(std::max({rgb.r, rgb.g, rgb.b}), 1.0f, 1e9f);
            return over.image != none && rgb == glm::vec3(0.0f) ? glm::vec3(1.0f)
                                                                : obj_colour(rgb / strength) * strength;
        };
        material.base_colour = {glm::min(colour(source.diffuse, material.base_colour_map), 1.0f),
                                bounded(source.dissolve, 0.0f, 1.0f)};
        material.emissive = colour(source.emission, material.emissive_map);
        const bool see_through = merge(material.base_colour_map, 3, map(source.alpha_texname, source.alpha_texopt));
        if (see_through || material.base_colour.a < 1.0f) material.alpha_mode = AlphaMode::blend;

        // A Phong exponent n makes a highlight as wide as microfacets do whose roughness squared is sqrt(2 / (n + 2)).
        const float like_phong = std::pow(2.0f / (bounded(source.shininess, 0.0f, 1e6f) + 2.0f), 0.25f);
        material.roughness = source.roughness < 0.0f ? like_phong : bounded(source.roughness, 0.0f, 1.0f);
        material.metallic = bounded(source.metallic, 0.0f, 1.0f);
        Map& both = material.metallic_roughness_map;
        if (merge(both, 1, map(source.roughness_texname, source.roughness_texopt))) material.roughness = 1.0f;
        if (merge(both, 2, map(source.metallic_texname, source.metallic_texopt))) material.metallic = 1.0f;

        const bool bump = source.normal_texname.empty();
        const tinyobj::texture_option_t& options = bump ? source.bump_texopt : source.normal_texopt;
        material.normal_map = map(bump ? source.bump_texname : source.normal_texname, options);
        material.normal_scale = bounded(options.bump_multiplier, -100.0f, 100.0f);
        if (material.normal_map.image != none && !holds_normals(model_.images[material.normal_map.image])) {
            warn(model_, "a bump map of heights is left out; only normal maps are drawn");
            material.normal_map = {};
        }
        return material;
    }

private:
    Map map(const std::string& name, const tinyobj::texture_option_t& options) {
        if (name.empty()) return {};
        Map map{surroundings_.image(folder_ + name, [&] { return surroundings_.read(folder_ + name); })};
        if (options.clamp) map.sampler.wrap_u = map.sampler.wrap_v = Wrap::clamp_to_edge;
        for (int axis = 0; axis < 2; ++axis) {
            map.transform[axis][axis] = bounded(options.scale[axis], -1e9f, 1e9f);
            map.transform[2][axis] = bounded(options.origin_offset[axis], -1e9f, 1e9f);
        }
        map.transform[2].y = 1.0f - map.transform[1].y - map.transform[2].y;  // OBJ's v runs upwards
        return map;
    }

    /// Blender writes normal maps where OBJ expects heights. Normals are mostly blue.
    static bool holds_normals(const Image& image) {
        glm::dvec3 sum(0.0);
        for (std::size_t i = 0; i < image.pixels.size(); i += 1 + image.pixels.size() / 1009)
            sum += glm::dvec3(image.pixels[i]);
        return sum.b > 1.3 * std::max(sum.r, sum.g);
    }

    /// OBJ has a picture for each of several things that glTF keeps in the channels of one.
    bool merge(Map& into, int channel, const Map& from) {
        if (from.image == none) return false;
        const auto [merged, is_new] = merged_.try_emplace({into.image, channel, from.image});
        if (is_new) {
            const Image white({1, 1}, glm::u8vec4(255));
            const Image &base = into.image == none ? white : model_.images[into.image],
                        &extra = model_.images[from.image];
            const bool by_alpha =
                channel == 3 && (into.image == from.image ||
                                 std::ranges::any_of(extra.pixels, [](glm::u8vec4 p) { return p.a < 255; }));
            Image image(glm::max(base.size, extra.size));
            for (int y = 0; y < image.size.y; ++y) {
                for (int x = 0; x < image.size.x; ++x) {
                    const glm::ivec2 at(x, y), a = at * base.size / image.size, b = at * extra.size / image.size;
                    image.at(x, y) = base.at(a.x, a.y);
                    image.at(x, y)[channel] = extra.at(b.x, b.y)[by_alpha ? 3 : 1];
                }
            }
            merged->second = surroundings_.add(std::move(image));
        }
        if (into.image == none) into = from;
        into.image = merged->second;
        return true;
    }

    Surroundings& surroundings_;
    Model& model_;
    std::string folder_;
    std::map<std::array<int, 3>, int> merged_;
};

/// One mtllib may name several files, and a name may have spaces in it.
std::set<std::string> library_names(const ObjLines& lines) {
    std::set<std::string> names;
    for (const std::string& given : lines.libraries) {
        const std::string lower = lower_case(given);
        for (std::size_t start = 0, end = 0; start < given.size(); start = given.find_first_not_of(' ', end)) {
            end = std::min(lower.find(".mtl ", start), given.size()) + 4;
            names.insert(given.substr(start, end - start));
        }
    }
    return names;
}

}  // namespace

void read_mtl(const Path& obj, const ObjLines& lines, Model& model) {
    model.materials.resize(lines.material_names.size(), {.metallic = 0.0f, .roughness = 0.5f});
    std::map<std::string, int> wanted = lines.material_names;
    wanted.erase("");
    Surroundings surroundings(model, obj);
    Converter converter(surroundings, model);
    std::vector<std::string> problems;
    const auto read_library = [&](const std::string& name) {
        std::string bytes;
        try {
            bytes = surroundings.read(name);
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
        std::vector<std::string> names;
        std::istringstream text(tidied(bytes, name, names, model));
        std::map<std::string, int> places;
        std::vector<tinyobj::material_t> materials;
        std::string warnings, errors;
        tinyobj::LoadMtl(&places, &materials, &text, &warnings, &errors);
        for (std::size_t i = 0; i < names.size(); ++i) {
            tinyobj::material_t& material = materials.at(i);
            material.name = names[i];
            if (const auto use = wanted.extract(material.name))
                model.materials[use.mapped()] =
                    converter.convert(material, name.substr(0, name.find_last_of("/\\") + 1));
        }
    };
    for (const std::string& name : library_names(lines))
        if (!wanted.empty()) read_library(name);
    const bool named_one_missing = !problems.empty();
    if (!wanted.empty()) read_library(to_text(obj.stem()) + ".mtl");  // the two may have been renamed together

    if (wanted.empty()) return;
    if (named_one_missing) return warn(model, "materials are left plain: " + problems[0]);
    for (const auto& [name, place] : wanted)
        warn(model, "the material " + name + " is in no .mtl file, and is left plain");
}

}  // namespace formats
