add_lesson(17_film ASSETS models/lantern.glb models/fox.glb LIBRARIES render formats_models)
