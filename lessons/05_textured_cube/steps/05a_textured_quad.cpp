// 05a Textured quad: a picture stretched over the frame.
// Four vertices and six indices make the two triangles, and a texture holds the picture.
#include <array>

#include "common/image.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"

struct Settings {
    enum Filter { nearest, linear, mipmaps };
    Path texture;
    Filter filter = mipmaps;
    float repeat = 1.0f;

    void describe(Options& options) {
        options.add("texture", texture, "Your own picture");
        options.choose("filter", filter, {"nearest", "linear", "mipmaps"}, "How texels become pixels");
        options.add("repeat", repeat, {0.01, 50, true}, "How many times the picture fits across the frame");
        options.control("Drop a file", "show that picture");
    }
};

struct Vertex {
    glm::vec2 position;
    glm::vec2 uv;
};

GlTexture load_texture(const Path& path) {
    const Image image = premultiplied(shrink_to_fit(read_image(path), gl_integer(GL_MAX_TEXTURE_SIZE)));
    GlTexture texture;
    glGenTextures(1, texture.put());
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.size.x, image.size.y, 0,  // how the GPU stores it
                 GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());                   // how we hand it over
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

class TexturedQuad : public Lesson {
public:
    explicit TexturedQuad(Settings& chosen) : settings(chosen) {
        texture = load_texture(settings.texture.empty() ? find_data("assets/photos/coffee.jpg") : settings.texture);
        store_vertices();
        store_indices();
    }

    void load_shaders() override { program = Program("05_textured_cube/quad.vert", "05_textured_cube/unlit.frag"); }

    void open(const Path& path) override { texture = load_texture(path); }

    void draw(const Frame&) override {
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, texture);
        choose_filters();

        program.use();
        program.set("picture", 0);  // the unit's number, not the texture's name
        program.set("repeat", settings.repeat);
        glBindVertexArray(vertex_array);
        glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, nullptr);
    }

private:
    void store_vertices() {
        const std::array<Vertex, 4> vertices{{
            {{-1, 1}, {0, 0}},  // the picture's first row, v = 0, is its top
            {{-1, -1}, {0, 1}},
            {{1, -1}, {1, 1}},
            {{1, 1}, {1, 0}},
        }};
        glGenVertexArrays(1, vertex_array.put());
        glBindVertexArray(vertex_array);
        glGenBuffers(1, vertex_buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
        glBufferData(GL_ARRAY_BUFFER, sizeof(vertices), vertices.data(), GL_STATIC_DRAW);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), byte_offset(offsetof(Vertex, position)));
        glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), byte_offset(offsetof(Vertex, uv)));
        glEnableVertexAttribArray(0);
        glEnableVertexAttribArray(1);
    }

    void store_indices() {
        const std::array<GLuint, 6> indices{0, 1, 2, 0, 2, 3};
        glGenBuffers(1, index_buffer.put());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);  // the bound vertex array remembers this
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof(indices), indices.data(), GL_STATIC_DRAW);
    }

    void choose_filters() const {
        const std::array<GLint, 3> when_shrunk{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
        const std::array<GLint, 3> when_enlarged{GL_NEAREST, GL_LINEAR, GL_LINEAR};
        const GLint wrap = settings.repeat > 1.0f ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, when_shrunk[settings.filter]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, when_enlarged[settings.filter]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    }

    Settings& settings;
    GlBuffer vertex_buffer, index_buffer;
    GlVertexArray vertex_array;
    GlTexture texture;
    Program program;
};

int main(int argc, char** argv) {
    return run<TexturedQuad, Settings>(argc, argv);
}
