add_lesson(18_materials
    ASSETS panoramas/interior.hdr panoramas/sunset.hdr models/bottle.glb models/lantern.glb models/ball.glb
           materials/walnut_colour.jpg
    LIBRARIES render formats_models formats_panoramas formats_pictures)
