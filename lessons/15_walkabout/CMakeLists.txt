add_lesson(15_walkabout LIBRARIES render)
