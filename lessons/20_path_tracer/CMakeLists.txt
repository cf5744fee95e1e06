add_lesson(20_path_tracer
    ASSETS panoramas/sunset.hdr models/lantern.glb models/fox.glb models/ball.glb
    LIBRARIES render formats_models formats_panoramas)
