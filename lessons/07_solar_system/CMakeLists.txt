add_lesson(07_solar_system ASSETS planets sky earth/clouds.jpg earth/night.jpg earth/ocean.png LIBRARIES planet)
