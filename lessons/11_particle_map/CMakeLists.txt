add_lesson(11_particle_map ASSETS planets/earth.jpg earth/ocean.png earth/relief.png photos/coffee.jpg
           LIBRARIES planet formats_pictures)
