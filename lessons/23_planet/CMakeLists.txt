add_lesson(23_planet ASSETS earth/night.jpg earth/clouds.jpg planets/moon.jpg sky/stars.csv wind
           LIBRARIES planet render formats_tiles formats_pictures formats_wind)
add_dependencies(23_planet_parts 14_tiles)
