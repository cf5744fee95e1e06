add_lesson(02_point)
