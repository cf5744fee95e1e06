// Compiles Dear ImGui's own SDL2 and OpenGL back ends against glad, for desktop OpenGL and ES alike.
#include <glad/gl.h>

#include <imgui_impl_opengl3.h>

#undef IMGUI_IMPL_OPENGL_ES2  // which that header chooses under Emscripten, in place of glad

#undef GL_POLYGON_MODE  // or the back end calls glPolygonMode, which ES lacks
#undef GL_VERSION_3_1   // or it disables GL_PRIMITIVE_RESTART, likewise
#undef GL_VERSION_3_2   // or it calls glDrawElementsBaseVertex on ES 3.2, which glad has not loaded
#define IMGUI_IMPL_OPENGL_LOADER_CUSTOM
#include <imgui_impl_opengl3.cpp>  // NOLINT(bugprone-suspicious-include)
#include <imgui_impl_sdl.cpp>      // NOLINT(bugprone-suspicious-include)
