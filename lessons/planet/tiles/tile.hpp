// A tile that has been handed to OpenGL, as in step 14l.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"
#include "lessons/planet/tiles/maker.hpp"

inline Texture tile_texture(GLenum format, const void* texels) {
    const Sampling sampling{by_quality<GLenum>(GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR)};
    Texture texture(glm::ivec2(Ground::samples), format, texels, sampling);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 2);
    return texture;
}

struct Tile {
    explicit Tile(const TileData& data) : key(data.ground->key), ground(data.ground) {
        picture = tile_texture(GL_SRGB8_ALPHA8, data.picture.pixels.data());
        normals = tile_texture(GL_RG8, data.normals.data());
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Patch& patch = data.patches[quarter];
            meshes[quarter] = Mesh(patch.vertices, {3, 2}, patch.indices);
            boxes[quarter] = patch.box;
            triangles[quarter] = patch.indices.size() / 3;
        }
    }

    void draw(Program& program, int quarter, const glm::dvec3& eye) const {
        program.set("centre_from_eye", glm::vec3(boxes[quarter].centre - eye));
        program.bind("picture", picture);
        program.bind("normals", normals);
        meshes[quarter].draw();
    }

    TileKey key;
    std::shared_ptr<const Ground> ground;
    Texture picture;
    Texture normals;
    std::array<Mesh, 4> meshes;
    std::array<TileBox, 4> boxes;
    std::array<std::size_t, 4> triangles{};
};
