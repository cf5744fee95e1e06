add_lesson(20_path_tracer
    ASSETS panoramas/interior.hdr panoramas/sunset.hdr models/bottle.glb models/lantern.glb models/fox.glb models/ball.glb
    LIBRARIES render formats_models formats_panoramas)
