add_lesson(03_triangle)
