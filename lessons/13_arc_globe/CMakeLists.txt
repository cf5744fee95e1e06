add_lesson(13_arc_globe ASSETS earth/ocean.png places LIBRARIES formats_routes planet)
