add_lesson(05_textured_cube ASSETS photos/rocket.jpg photos/coffee.jpg photos/chelsea.jpg photos/astronaut.jpg
           LIBRARIES formats_pictures)
