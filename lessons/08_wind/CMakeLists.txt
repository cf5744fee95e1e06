add_lesson(08_wind ASSETS wind maps LIBRARIES planet formats_wind)
