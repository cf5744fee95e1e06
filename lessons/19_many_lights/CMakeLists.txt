add_lesson(19_many_lights
    ASSETS models/fox.glb models/lantern.glb panoramas/sunset.hdr
    LIBRARIES render formats_models formats_panoramas)
