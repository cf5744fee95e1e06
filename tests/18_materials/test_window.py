"""The real window: dropped files."""

from tests.support.desktop import wait_for
from tools.project import ROOT


def test_a_dropped_panorama_relights_the_scene_and_a_broken_one_changes_nothing(desktop, tmp_path):
    header = b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n"
    (tmp_path / "green.hdr").write_bytes(header + bytes([0, 128, 0, 128]) * 8)
    (tmp_path / "cut.hdr").write_bytes(header)
    window = desktop.open("18_materials --furnace --size 320x240")
    window.key("Tab")

    def only_green():
        pixels = window.pixels().astype(int)
        return (pixels[..., 1] > pixels[..., 2] + 10).mean() > 0.5

    assert not only_green()
    window.drop(tmp_path / "green.hdr")
    wait_for(only_green, "the green light")
    window.drop(tmp_path / "cut.hdr")
    window.wait_for_message("cut.hdr")
    window.drop(ROOT / "assets/models/fox.glb")
    wait_for(lambda: window.pixels()[-5, 160, 1] < 0.7 * window.pixels()[-110, 5, 1], "the table")
    assert only_green()
