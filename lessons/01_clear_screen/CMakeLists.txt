add_lesson(01_clear_screen)
