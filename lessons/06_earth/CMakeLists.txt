add_lesson(06_earth LIBRARIES planet render
           ASSETS earth/day.jpg earth/night.jpg earth/clouds.jpg earth/ocean.png earth/slopes.png sky/stars.csv)
