"""Step 20b, on files of the reader's own."""

from tools.rendering import render, run


def test_a_pasted_shader_gets_its_place_and_the_time(tmp_path):
    text = "// Mine\r\nvoid mainImage(out vec4 O, vec2 U) {\r\n O = vec4(U / iResolution.xy, iTime, 0.);\r\n}"
    (tmp_path / "my töy.txt").write_text(text, "utf-8-sig")
    pixels = render("20b_shadertoy --size 10x10 --start 0.2 --shader 'my töy.txt'", cwd=tmp_path).pixels
    assert pixels[9, 0].tolist() == [13, 13, 51]
    assert pixels[0, 9].tolist() == [242, 242, 51]


def test_a_mistake_is_reported_at_its_own_line(tmp_path):
    (tmp_path / "toy.glsl").write_text("void mainImage(out vec4 c, in vec2 p) {\n\n c = texture(iChannel0, p);\n}\n")
    done = run("20b_shadertoy --shader", tmp_path / "toy.glsl")
    assert done.returncode == 1 and "toy.glsl:3" in done.stderr and "iChannel0" in done.stderr
