library_sources(sources)
add_library(common STATIC ${sources} stb.c)
target_link_libraries(common
    PUBLIC course_options glad glm::glm stb SDL2::SDL2
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json imgui $<TARGET_NAME_IF_EXISTS:exif>)
target_compile_definitions(common PUBLIC SDL_MAIN_HANDLED)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
    "COURSE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";COURSE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
if(WIN32)  # so that file names on the command line arrive as UTF-8
    if(MSVC)
        target_sources(common INTERFACE "${PROJECT_SOURCE_DIR}/cmake/utf8.manifest")
    else()
        target_sources(common INTERFACE "${PROJECT_SOURCE_DIR}/cmake/utf8.rc")
        target_link_options(common INTERFACE -static)  # or the compiler's own DLLs must go with each program
    endif()
endif()
configure_file("${COURSE_FONT}" "${PROJECT_BINARY_DIR}/assets/font.ttf" COPYONLY)
