add_lesson(09_water ASSETS terrain LIBRARIES planet formats_heights)
