"""The real window, which must answer however many samples are asked for."""

from tools.project import ROOT


def test_the_window_takes_files_and_drags_while_it_traces(desktop, tmp_path):
    (tmp_path / "words.glb").write_text("not a model\n")
    window = desktop.open("20_path_tracer --size 320x240 --samples 16384 --model", ROOT / "assets/models/fox.glb")
    window.key("Tab")
    window.drop(ROOT / "assets/panoramas/courtyard.hdr")
    window.drop(tmp_path / "words.glb")
    window.wait_for_message("words.glb")
    window.key("space")
    before = window.wait_until_still().astype(int)
    window.drag((200, 60), (300, 40))
    window.wait_for_pixels(lambda now: abs(now - before).mean() > 10, "the camera to turn")
    assert window.quit()["samples"] < 1000
