# libFuzzer programs for the readers that the course wrote itself. docs/limits.md says how to run one for longer.
if(NOT COURSE_SANITISE)
    return()
endif()

add_library(fuzzing OBJECT fuzzing.cpp)
target_link_libraries(fuzzing PUBLIC basics)
target_link_options(fuzzing INTERFACE -fsanitize=fuzzer)

# add_fuzzer(name library file...): the fuzzer steers by the branches that it reaches in those files.
function(add_fuzzer name library)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE fuzzing ${library})
    set_target_properties(${name}_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
    compile_with(-fsanitize-coverage=inline-8bit-counters,pc-table ${library} ${ARGN})

    # The same inputs every time: no corpus is kept, and no hint is taken from comparisons, which see addresses.
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    list(JOIN seeds "," seeds)
    add_test(NAME fuzz.${name} COMMAND ${name}_fuzzer -seed=1 -runs=1000 -use_cmp=0 -use_memmem=0 -close_fd_mask=2
                                       "-seed_inputs=${seeds}")
    set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz)
endfunction()

add_fuzzer(shader common shader_source.cpp)
add_fuzzer(date planet date.cpp)
add_fuzzer(wind formats_wind calendar.cpp field.cpp flows.cpp json_formats.cpp regrid.cpp vectors.cpp weather_file.cpp)
add_fuzzer(tiles formats_tiles folder.cpp layout.cpp store.cpp tiles.cpp)
add_fuzzer(server formats_tiles downloads.cpp server.cpp)
add_fuzzer(routes formats_routes bounds.cpp csv_rows.cpp geojson.cpp headings.cpp routes.cpp table.cpp)
add_fuzzer(models formats_models gltf.cpp gltf_accessor.cpp gltf_file.cpp gltf_materials.cpp gltf_meshes.cpp
           model.cpp mtl.cpp obj.cpp obj_lines.cpp polygons.cpp surroundings.cpp)
add_fuzzer(panoramas formats_panoramas panorama.cpp)
add_fuzzer(pictures formats_pictures heif_streams.cpp tags.cpp)
