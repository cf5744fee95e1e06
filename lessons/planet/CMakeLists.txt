library_sources(sources)
add_library(planet STATIC ${sources})
target_link_libraries(planet PUBLIC common render formats_height_grid PRIVATE date::date nlohmann_json::nlohmann_json)
