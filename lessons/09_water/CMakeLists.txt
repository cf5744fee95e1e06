add_lesson(09_water ASSETS terrain LIBRARIES planet render formats_heights)
