def test_a_click_moves_the_point_under_the_mouse(desktop):
    window = desktop.open("02_point --point-size 10")
    assert "Click" in window.stderr()
    window.click(90, 220)
    pixels = window.wait_for_pixels(lambda pixels: pixels[220, 90, 0] > 250, "the point to move")
    assert (pixels[215:225, 85:95, 0] > 250).all()
    assert pixels[150, 200, 0] < 50
