// Vertices in a buffer, and the vertex array that describes them. Lessons 03 to 05a make the same calls by hand.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "common/gl.hpp"

class Mesh {
public:
    /// The number of floats in each attribute, in the order of both the struct's members and their locations.
    using Layout = std::vector<int>;

    Mesh() = default;
    template <class Vertex>
    Mesh(const std::vector<Vertex>& vertices, const Layout& layout, const std::vector<std::uint32_t>& indices = {}) {
        add_attributes(vertex_buffer, layout, sizeof(Vertex), 0);
        set_vertices(vertices, GL_STATIC_DRAW);
        if (!indices.empty()) set_indices(indices);
    }

    template <class Vertex>
    void set_vertices(const std::vector<Vertex>& vertices, GLenum usage = GL_DYNAMIC_DRAW) {
        fill(vertex_buffer, std::as_bytes(std::span(vertices)), usage);
        vertex_count = static_cast<GLsizei>(vertices.size());
    }

    /// Makes draw() repeat the mesh once for each instance, whose attributes take the next locations.
    template <class Instance>
    void set_instances(const std::vector<Instance>& instances, const Layout& layout, GLenum usage = GL_STATIC_DRAW) {
        if (instance_buffer == 0) add_attributes(instance_buffer, layout, sizeof(Instance), 1);
        fill(instance_buffer, std::as_bytes(std::span(instances)), usage);
        instance_count = static_cast<GLsizei>(instances.size());
    }

    void draw(GLenum mode = GL_TRIANGLES) const;

private:
    void add_attributes(GlBuffer& buffer, const Layout& layout, GLsizei stride, GLuint divisor);
    void set_indices(const std::vector<std::uint32_t>& indices);
    static void fill(GLuint buffer, std::span<const std::byte> bytes, GLenum usage);

    GlVertexArray vertex_array;
    GlBuffer vertex_buffer, index_buffer, instance_buffer;
    GLsizei vertex_count = 0, index_count = 0, instance_count = 1;
    GLuint next_location = 0;
};

/// What most lit, textured shapes need. Its layout is {3, 3, 2}.
struct SurfaceVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

/// The triangles of a sheet of (columns + 1) x (rows + 1) vertices, stored row by row from `first`. They run
/// anticlockwise when the rows are seen going down and the columns going right.
std::vector<std::uint32_t> grid_indices(int columns, int rows, std::uint32_t first = 0);

/// One triangle that covers the whole viewport, for shaders/include/full_screen.vert.
Mesh full_screen_triangle();
