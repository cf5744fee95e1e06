// Reads the simplest kind of OBJ file: triangles whose corners all have a position, a uv and a normal.
#pragma once

#include <sstream>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/mesh.hpp"

inline Mesh read_obj(const Path& path) {
    std::vector<glm::vec3> positions, uvs, normals;
    std::vector<SurfaceVertex> vertices;
    std::istringstream lines(read_file(path));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string kind;
        words >> kind;
        if (kind == "f") {
            for (int corner = 0; corner < 3; ++corner) {
                std::size_t position = 0, uv = 0, normal = 0;
                char slash = 0;
                if (!(words >> position >> slash >> uv >> slash >> normal)) throw Error("cannot read the line " + line);
                const glm::vec2 from_the_top(uvs.at(uv - 1).x, 1.0f - uvs.at(uv - 1).y);
                vertices.push_back({positions.at(position - 1), normals.at(normal - 1), from_the_top});
            }
        } else if (kind == "v" || kind == "vt" || kind == "vn") {
            glm::vec3 numbers(0.0f);
            words >> numbers.x >> numbers.y >> numbers.z;
            (kind == "v" ? positions : kind == "vt" ? uvs : normals).push_back(numbers);
        }
    }
    return {vertices, {3, 3, 2}};
}
