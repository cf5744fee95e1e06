add_lesson(14_tiled_globe ASSETS sky/stars.csv LIBRARIES planet render formats_tiles formats_pictures)

# The pyramid is cut from the shipped maps. A web page downloads its tiles one by one, so they are not ASSETS.
set(maps earth/day.jpg earth/land_heights.png earth/ocean.png earth/relief.png maps/coasts.json
         terrain/sangre_de_cristo.png terrain/sangre_de_cristo.json)
list(TRANSFORM maps PREPEND "${PROJECT_SOURCE_DIR}/assets/")
set(pyramid "${PROJECT_BINARY_DIR}/assets/tiles")
add_custom_command(OUTPUT "${pyramid}/index.txt" DEPENDS make_tiles.py ${maps} COMMENT "Cutting the globe's tiles"
    COMMAND "${COURSE_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/make_tiles.py" "${PROJECT_SOURCE_DIR}/assets" "${pyramid}"
    VERBATIM)
add_custom_target(14_tiles DEPENDS "${pyramid}/index.txt")
add_dependencies(14_tiled_globe_parts 14_tiles)
