add_lesson(07_solar_system
           ASSETS planets sky earth/day.jpg earth/night.jpg earth/clouds.jpg earth/ocean.png earth/slopes.png
           LIBRARIES planet)
