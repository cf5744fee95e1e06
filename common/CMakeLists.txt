# Errors, files and pictures in memory. They have no OpenGL, so formats/ can use them.
set(basics advice_${COURSE_PLATFORM}.cpp files.cpp image.cpp stb.c)
add_library(basics STATIC ${basics})
target_link_libraries(basics PUBLIC course_options glm::glm stb PRIVATE SDL2::SDL2)
target_compile_definitions(basics PUBLIC SDL_MAIN_HANDLED)
if(stb_LIBRARY)  # Debian's ImGui links Debian's own stb. This puts that after stb.c, so that ours is the one taken
    target_link_libraries(basics PRIVATE "${stb_LIBRARY}")
endif()

library_sources(sources)
list(REMOVE_ITEM sources ${basics})
add_library(common STATIC ${sources})
target_link_libraries(common PUBLIC basics plain_pictures glad SDL2::SDL2
                             PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json imgui)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
    "COURSE_SOURCE_DIR=\"${CMAKE_SOURCE_DIR}\";COURSE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
if(WIN32)  # so that file names on the command line arrive as UTF-8
    if(MSVC)
        target_sources(common INTERFACE "${PROJECT_SOURCE_DIR}/cmake/utf8.manifest")
    else()
        target_sources(common INTERFACE "${PROJECT_SOURCE_DIR}/cmake/utf8.rc")
        target_link_options(common INTERFACE -static)  # or the compiler's own DLLs must go with each program
    endif()
endif()
configure_file("${COURSE_FONT}" "${PROJECT_BINARY_DIR}/assets/font.ttf" COPYONLY)
