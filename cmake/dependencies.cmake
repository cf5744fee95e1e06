# Each library comes from the system if it is there, and is otherwise downloaded at a pinned version, with its SHA-256.
# This gives the targets SDL2::SDL2, glm::glm, CLI11::CLI11, nlohmann_json::nlohmann_json, date::date, stb, exif and
# imgui, and the font in COURSE_FONT.
include(FetchContent)
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)  # lets CMake 4 build the older downloads

macro(fetch name repository tag sha256)
    FetchContent_Declare(${name} URL "https://github.com/${repository}/archive/${tag}.tar.gz" URL_HASH SHA256=${sha256}
                         ${ARGN})
    FetchContent_MakeAvailable(${name})
endmacro()

# Downloads a GitHub repository's files, without running its CMakeLists.txt, into ${name}_SOURCE_DIR.
macro(fetch_sources name repository tag sha256)
    fetch(${name} ${repository} ${tag} ${sha256} SOURCE_SUBDIR unused)
endmacro()

# find_package, or else download the repository and build it with its own CMakeLists.txt.
macro(find_or_fetch package repository tag sha256)
    find_package(${package} ${ARGN} CONFIG QUIET)
    if(NOT ${package}_FOUND)
        fetch(${package} ${repository} ${tag} ${sha256} SYSTEM)
    endif()
endmacro()

# A library that is only headers: find one of them, or else download the repository.
function(header_library target header repository tag sha256 include_folder)
    string(MAKE_C_IDENTIFIER "${target}" name)
    find_path(${name}_INCLUDE_DIR "${header}" PATH_SUFFIXES ${ARGN})
    set(folder "${${name}_INCLUDE_DIR}")
    if(NOT folder)
        fetch_sources(${name} ${repository} ${tag} ${sha256})
        set(folder "${${name}_SOURCE_DIR}/${include_folder}")
    endif()
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${folder}")
endfunction()

set(SDL_SHARED OFF CACHE BOOL "")
set(SDL_TEST OFF CACHE BOOL "")
set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
find_or_fetch(SDL2 libsdl-org/SDL release-2.30.9
              682a055004081e37d81a7d4ce546c3ee3ef2e0e6a675ed2651e430ccd14eb407 2.0.22)
if(NOT TARGET SDL2::SDL2)
    add_library(SDL2::SDL2 ALIAS SDL2-static)
endif()

header_library(glm::glm glm/glm.hpp g-truc/glm 0.9.9.8
               7d508ab72cb5d43227a3711420f06ff99b0a0cb63ee2f93631b162bfe1fe9592 .)
if(glm__glm_INCLUDE_DIR)  # from version 1, the headers in glm/gtx/ must be asked for
    file(STRINGS "${glm__glm_INCLUDE_DIR}/glm/detail/setup.hpp" glm_1 REGEX "define GLM_VERSION_MAJOR[ \t]+[1-9]")
    if(glm_1)
        target_compile_definitions(glm::glm INTERFACE GLM_ENABLE_EXPERIMENTAL)
    endif()
endif()
header_library(CLI11::CLI11 CLI/CLI.hpp CLIUtils/CLI11 v2.1.2
               26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb include)
header_library(nlohmann_json::nlohmann_json nlohmann/json.hpp nlohmann/json v3.11.2
               d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273 include)
header_library(date::date date/date.h HowardHinnant/date v3.0.1
               7a390f200f0ccd207e8cff6757e04817c1a0aec3e327b006b7eb451c57ee3538 include)
header_library(stb stb_image_resize.h nothings/stb af1a5bc352164740c1cc1354942b1c6b72eacb8a
               936b4e506b5f55db178207e528ecdf5a411f67431447767d06c9b7061765cd7e . stb)

find_path(exif_INCLUDE_DIR libexif/exif-data.h)
find_library(exif_LIBRARY NAMES exif libexif)
if(exif_INCLUDE_DIR AND exif_LIBRARY)
    add_library(exif INTERFACE IMPORTED)
    target_include_directories(exif INTERFACE "${exif_INCLUDE_DIR}")
    target_link_libraries(exif INTERFACE "${exif_LIBRARY}")
else()
    fetch_sources(exif libexif/libexif v0.6.24 e5f15eeab693028cfdc4c0d78f024e1ca78baa0e1f636dc443395e9fbb0a2b7a)
    # Stand-ins for the two headers that its configure script would write.
    file(CONFIGURE OUTPUT "${exif_BINARY_DIR}/config.h" CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n")
    file(CONFIGURE OUTPUT "${exif_BINARY_DIR}/libexif/_stdint.h" CONTENT "#include <stdint.h>\n")
    file(GLOB_RECURSE exif_sources "${exif_SOURCE_DIR}/libexif/*.c")
    add_library(exif STATIC ${exif_sources})
    target_compile_definitions(exif PRIVATE $<$<C_COMPILER_ID:MSVC>:ssize_t=ptrdiff_t>)
    target_include_directories(exif SYSTEM PUBLIC "${exif_SOURCE_DIR}" "${exif_BINARY_DIR}")
endif()

# Dear ImGui 1.86. The runner has its own back ends, for input and for drawing, and later versions take input otherwise.
function(is_imgui_186 result folder)
    file(STRINGS "${folder}/imgui.h" version REGEX "^#define IMGUI_VERSION +\"1\\.86\"")
    if(NOT version)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_path(imgui_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui VALIDATOR is_imgui_186)
find_library(imgui_LIBRARY imgui)
find_library(stb_LIBRARY stb)
find_file(COURSE_FONT Roboto-Medium.ttf PATH_SUFFIXES ../share/fonts/truetype/roboto/unhinted/RobotoTTF)
if(imgui_INCLUDE_DIR AND imgui_LIBRARY AND stb_LIBRARY AND COURSE_FONT)
    add_library(imgui INTERFACE IMPORTED)
    target_include_directories(imgui INTERFACE "${imgui_INCLUDE_DIR}")
    target_link_libraries(imgui INTERFACE "${imgui_LIBRARY}" "${stb_LIBRARY}")
else()
    fetch_sources(imgui ocornut/imgui v1.86 6ba6ae8425a19bc52c5e067702c48b70e4403cd339cba02073a462730a63e825)
    file(GLOB imgui_sources "${imgui_SOURCE_DIR}/imgui*.cpp")
    add_library(imgui STATIC ${imgui_sources})
    target_include_directories(imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}")
    set(COURSE_FONT "${imgui_SOURCE_DIR}/misc/fonts/Roboto-Medium.ttf")
endif()
