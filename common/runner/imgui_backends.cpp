// Compiles Dear ImGui's own SDL2 and OpenGL back ends against glad, for desktop OpenGL and ES alike.
#include <glad/gl.h>

#undef GL_POLYGON_MODE  // or the back end calls glPolygonMode, which ES lacks
#undef GL_VERSION_3_1   // or it disables GL_PRIMITIVE_RESTART, likewise
#define IMGUI_IMPL_OPENGL_LOADER_CUSTOM
#include <imgui_impl_opengl3.cpp>  // NOLINT(bugprone-suspicious-include)
#include <imgui_impl_sdl.cpp>      // NOLINT(bugprone-suspicious-include)
