def test_m_goes_through_seven_different_modes_and_back(desktop):
    window = desktop.open("03_triangle --shape six-corners")
    window.key("space")
    seen = [window.wait_until_still().tobytes()]
    for _ in range(7):
        window.key("m")
        seen.append(window.wait_for_pixels(lambda pixels: pixels.tobytes() != seen[-1], "the next mode").tobytes())
    assert len(set(seen)) == 7
    assert seen[-1] == seen[0]
