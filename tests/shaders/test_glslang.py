"""Every shader is valid by the reference compiler, which is stricter than any one driver."""

import re
import subprocess

import pytest

from tools.project import BUILD, ROOT

SHADERS = sorted(p.relative_to(ROOT / "shaders").as_posix() for p in ROOT.glob("shaders/**/*") if p.is_file())
CASES = [(name, version) for name in SHADERS if name.endswith((".vert", ".frag")) for version in ("330 core", "300 es")]
DESKTOP = {".geom": "330 core", ".tesc": "400 core", ".tese": "400 core", ".comp": "430 core"}
CASES += [(name, version) for name in SHADERS for ending, version in DESKTOP.items() if name.endswith(ending)]
DEFINED = b"\n#define PROJECTION 0\n#define MATERIAL 0\n"  # by the C++ of lessons 08 and 10
DEFINED += b"#define TONE_CURVE filmic_curve\n#define BLOOM true\n#define BLOCK 4\n#define LAMPS 6\n"  # and 17
DEFINED += b"#define ON_TABLE 1\n#define TAPS 4\n"  # and 18
MAPS = (b"BASE_COLOUR_MAP", b"EMISSIVE_MAP", b"METALLIC_ROUGHNESS_MAP", b"OCCLUSION_MAP", b"NORMAL_MAP", b"MOVED_MAPS")
DEFINED += b"".join(b"#define %s\n" % name for name in (*MAPS, b"ALPHA_MASK", b"SKINNED", b"MORPHED"))  # for a model


@pytest.mark.parametrize("version", ["330 core", "300 es", "400 core", "430 core"])
def test_shaders_validate(version, tmp_path):
    files = []
    for name in (name for name, wanted in CASES if wanted == version):
        text = subprocess.check_output([BUILD / "tests/expand_shader", name, *(["es"] if "es" in version else [])])
        assert text.startswith(f"#version {version}".encode())
        files.append(tmp_path / name.replace("/", "-"))
        files[-1].write_bytes(text.replace(b"\n", DEFINED, 1))
    if not files:
        pytest.skip("no shader is of this kind")
    done = subprocess.run(["glslangValidator", *files], capture_output=True, text=True, check=False)
    assert done.returncode == 0, re.findall(r".*\nERROR.*", done.stdout)


def test_every_other_file_is_included_by_some_shader():
    code = "".join((ROOT / "shaders" / name).read_text("utf-8") for name in SHADERS)
    for name in SHADERS:
        assert name.endswith((".vert", ".frag", *DESKTOP)) or f'{name.rpartition("/")[2]}"' in code, name
