add_lesson(16_models ASSETS models/lantern.glb models/fox.glb models/bottle.glb models/fox.obj models/fox.png
           LIBRARIES formats_models planet render)
