if(COURSE_PLATFORM STREQUAL "native")
    header_library(tinygltf tiny_gltf.h syoyo/tinygltf v2.7.0
                   a1bbc0b831719e3a809a1bb01ce299a60e80b4e15221f58e822303ba22a69d45 .)
    header_library(tinyobjloader tiny_obj_loader.h tinyobjloader/tinyobjloader v2.0.0rc10
                   e1bc2e5547b562d33ca4a90b581717984a70d58113d83208dbc97c82e137b9fe .)
endif()

add_format(models model.cpp surroundings.cpp gltf.cpp gltf_accessor.cpp gltf_file.cpp gltf_materials.cpp
           gltf_meshes.cpp mtl.cpp obj.cpp obj_lines.cpp polygons.cpp libraries.cpp)
target_link_libraries(formats_models PUBLIC formats_pictures
                                     PRIVATE tinygltf tinyobjloader nlohmann_json::nlohmann_json)
target_compile_definitions(formats_models PRIVATE TINYGLTF_NO_FS TINYGLTF_NO_INCLUDE_JSON TINYGLTF_NO_STB_IMAGE
                                                  TINYGLTF_NO_STB_IMAGE_WRITE)
if(COURSE_PLATFORM STREQUAL "native" AND NOT MSVC)
    set_source_files_properties(libraries.cpp PROPERTIES COMPILE_OPTIONS -O1)  # it compiles sooner
endif()

if(COURSE_TESTS)
    add_executable(formats_models_dump "${PROJECT_SOURCE_DIR}/tests/formats_models/dump.cpp")
    target_link_libraries(formats_models_dump PRIVATE formats_models nlohmann_json::nlohmann_json)
    set_target_properties(formats_models_dump PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
endif()
