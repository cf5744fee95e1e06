add_lesson(21_atmosphere ASSETS earth/day.jpg earth/clouds.jpg planets/mars.jpg LIBRARIES planet render)
