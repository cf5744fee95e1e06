add_lesson(22_ocean LIBRARIES planet render)
