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

/// All of a tile but its meshes, which lesson 23 cuts up in another way.
struct BareTile {
    explicit BareTile(const TileData& data) : key(data.ground->key), ground(data.ground) {
        picture = tile_texture(GL_SRGB8_ALPHA8, data.picture.pixels.data());
        normals = tile_texture(GL_RG8, data.normals.data());
        for (int quarter = 0; quarter < 4; ++quarter) {
            boxes[quarter] = data.patches[quarter].box;
            triangles[quarter] = data.patches[quarter].indices.size() / 3;
        }
    }

    TileKey key;
    std::shared_ptr<const Ground> ground;
    Texture picture;
    Texture normals;
    std::array<TileBox, 4> boxes;
    std::array<std::size_t, 4> triangles{};
};

struct Tile : BareTile {
    explicit Tile(const TileData& data) : BareTile(data) {
        for (int quarter = 0; quarter < 4; ++quarter)
            meshes[quarter] = Mesh(data.patches[quarter].vertices, {3, 2}, data.patches[quarter].indices);
    }

    void draw(Program& program, int quarter, const glm::dvec3& eye) const {
        program.set("centre_from_eye", glm::vec3(boxes[quarter].centre - eye));
        program.bind("picture", picture);
        program.bind("normals", normals);
        meshes[quarter].draw();
    }

    std::array<Mesh, 4> meshes;
};
