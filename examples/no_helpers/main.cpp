// One whole program with no helpers: a window, a context, two shaders, a loop, and lesson 04's triangle.
#define SDL_MAIN_HANDLED  // or on Windows SDL renames main, to put its own in front
#include <glad/gl.h>

#include <SDL.h>
#include <cstdlib>
#include <iostream>

const char* const vertex_source = R"(#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec3 colour;
out vec3 blended_colour;
void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    blended_colour = colour;
})";

const char* const fragment_source = R"(#version 330 core
in vec3 blended_colour;
out vec4 pixel;
void main() {
    pixel = vec4(blended_colour, 1.0);
})";

[[noreturn]] void fail(const char* what, const char* why) {
    std::cerr << what << ": " << why << '\n';
    std::exit(1);
}

void attach_shader(GLuint program, GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[4096] = "";
    glGetShaderInfoLog(shader, sizeof(log), nullptr, log);
    if (!compiled) fail("A shader does not compile", log);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // it lasts as long as the program that it is attached to
}

GLuint make_program() {
    const GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex_source);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    char log[4096] = "";
    glGetProgramInfoLog(program, sizeof(log), nullptr, log);
    if (!linked) fail("The shaders do not link", log);
    return program;
}

GLuint make_triangle() {
    const float corners[3][5] = {{-0.7f, -0.6f, 1, 0, 0}, {0.7f, -0.6f, 0, 1, 0}, {0.0f, 0.6f, 0, 0, 1}};
    GLuint buffer = 0, vertex_array = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof(corners), corners, GL_STATIC_DRAW);
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    const auto* after_position = reinterpret_cast<const void*>(2 * sizeof(float));  // NOLINT(performance-*)
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(corners[0]), nullptr);
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(corners[0]), after_position);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    return vertex_array;
}

int main() {
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("SDL did not start", SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_Window* window = SDL_CreateWindow("No helpers", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 600, 600,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window) fail("There is no window", SDL_GetError());
    SDL_GLContext context = SDL_GL_CreateContext(window);
    if (!context) fail("There is no OpenGL 3.3", SDL_GetError());
    if (!gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress))) fail("glad failed", "no functions");
    SDL_GL_SetSwapInterval(1);

    const GLuint program = make_program();
    const GLuint triangle = make_triangle();

    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) running = false;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) running = false;
        }
        int width = 0, height = 0;
        SDL_GL_GetDrawableSize(window, &width, &height);
        glViewport(0, 0, width, height);
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        glUseProgram(program);
        glBindVertexArray(triangle);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        SDL_GL_SwapWindow(window);
    }

    SDL_GL_DeleteContext(context);  // and with it the buffer, the vertex array and the program
    SDL_DestroyWindow(window);
    SDL_Quit();
}
