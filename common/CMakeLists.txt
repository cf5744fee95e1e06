library_sources(sources)
add_library(common STATIC ${sources} stb.c)
target_link_libraries(common
    PUBLIC course_options glad glm::glm stb SDL2::SDL2
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json imgui $<TARGET_NAME_IF_EXISTS:exif>)
target_compile_definitions(common PUBLIC SDL_MAIN_HANDLED)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
    "COURSE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";COURSE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
configure_file("${COURSE_FONT}" "${PROJECT_BINARY_DIR}/assets/font.ttf" COPYONLY)
