"""Pictures as cameras and editors save them, against colours that are worked out here."""

import shutil
import struct
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from tools.project import BUILD, ROOT

COLOURS = np.array([[(200, 70, 60), (86, 177, 84)], [(230, 190, 80), (60, 90, 200)]], np.uint8)
QUARTERS = Image.fromarray(COLOURS).resize((96, 64), Image.NEAREST)

# Each primary in XYZ, under D50.
SRGB = np.array([(0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141)])
P3 = np.array([(0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)])
BT2020 = np.array([(0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7969)])
ADOBE = np.array([(0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446)])


def encoded(light):
    light = np.clip(light, 0, 1)
    return 255 * np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def in_srgb(primaries, power=None):
    levels = COLOURS / 255
    light = levels**power if power else ((levels + 0.055) / 1.055) ** 2.4
    return encoded(light @ primaries @ np.linalg.inv(SRGB))


def fixed(*numbers):
    return struct.pack(f">{len(numbers)}i", *(round(65536 * number) for number in numbers))


def profile(space, tags, kind=b"mntr", connection=b"XYZ "):
    table, body, start = b"", b"", 132 + 12 * len(tags)
    for name, contents in tags.items():
        table += name.encode() + struct.pack(">II", start + len(body), len(contents))
        body += contents
    header = struct.pack(">I4xI4s4s4s12x4s28x", start + len(body), 2 << 24, kind, space, connection, b"acsp")
    return (header + fixed(0.9642, 1, 0.8249)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def p3_profile():
    """With enough padding that a JPEG needs three segments for it."""
    curve = b"para" + struct.pack(">4xH2x", 3) + fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    tags = {"note": bytes(150_000)}
    for channel, xyz in zip("rgb", P3, strict=True):
        tags |= {f"{channel}XYZ": b"XYZ \0\0\0\0" + fixed(*xyz), f"{channel}TRC": curve}
    return profile(b"RGB ", tags)


def dump(path, side=99999, kind="colours", library="formats_pictures"):
    command = [BUILD / "tests" / f"{library}_dump", path, path.with_suffix(".raw"), str(side), kind]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if library == "formats_pictures" and "built without" in done.stderr:
        pytest.skip(done.stderr)
    return done


def read(path, **request):
    done = dump(path, **request)
    assert (done.returncode, done.stderr) == (0, "")
    return np.fromfile(path.with_suffix(".raw"), np.uint8).reshape(*map(int, done.stdout.split()), 4).astype(int)


def refusal(path, **request):
    done = dump(path, **request)
    assert done.returncode == 1
    assert path.name in done.stderr
    return done.stderr


def quarters(pixels):
    height, width = pixels.shape[:2]
    return pixels[[height // 4, 3 * height // 4]][:, [width // 4, 3 * width // 4], :3]


def near(wanted, levels=4):
    return pytest.approx(np.array(wanted, float), abs=levels)


@pytest.fixture
def save(tmp_path):
    def write(name, picture=QUARTERS, flags="", **options):
        path = tmp_path / name
        if path.suffix not in {".heic", ".avif"}:
            picture.save(path, **{"quality": 98, **options})
            return path
        source = write("source.jpg" if "exif" in options else "source.png", picture, **options)
        heic = path.suffix == ".heic"
        command = ("heif-enc -q 90" if heic else "avifenc --speed 10 --min 0 --max 4").split()
        if not shutil.which(command[0]):
            pytest.skip(f"needs {command[0]}")
        subprocess.run([*command, *flags.split(), "-o", path, source], check=True, capture_output=True)
        return path

    return write


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


EVERY_KIND = ["a.jpg", "a.png", "a.webp", "a.heic", "a.avif"]


@pytest.mark.parametrize("name", EVERY_KIND)
def test_a_profile_is_applied_to_colours_and_never_to_numbers(save, name):
    assert quarters(read(save(name))) == near(COLOURS)
    path = save(name, icc_profile=p3_profile())
    assert quarters(read(path)) == near(in_srgb(P3), 7)
    assert quarters(read(path, side=30)) == near(in_srgb(P3), 7)
    assert quarters(read(path, kind="numbers")) == near(COLOURS)


@pytest.mark.parametrize("name", EVERY_KIND)
def test_half_a_file_is_refused(save, name):
    noise = Image.fromarray(np.random.default_rng(5).integers(0, 255, (64, 96, 3), np.uint8))
    path = save(name, noise)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert "as a picture" in refusal(path)


@pytest.mark.parametrize("name", EVERY_KIND[1:])
def test_alpha_is_kept_beside_a_profile(save, name):
    picture = QUARTERS.copy()
    picture.putalpha(128)
    assert read(save(name, picture, icc_profile=p3_profile()))[16, 72] == near([*in_srgb(P3)[0, 1], 128], 7)


def test_webp_is_exact_if_lossless_and_gives_an_animations_first_frame(save):
    path = save("a.webp", lossless=True, save_all=True, append_images=[ImageOps.invert(QUARTERS)])
    assert (read(path)[..., :3] == np.asarray(QUARTERS)).all()


@pytest.mark.parametrize("name", ["a.jpg", "a.webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_turns_a_picture_that_is_scaled_down(save, name, orientation):
    path = save(name, exif=turned(orientation))
    upright = np.asarray(ImageOps.exif_transpose(Image.open(path)))
    pixels = read(path, side=24)
    assert pixels.shape[:2] == (upright.shape[0] // 4, upright.shape[1] // 4)
    assert quarters(pixels) == near(quarters(upright))


def test_heif_is_turned_once_by_its_own_boxes(save):
    path = save("a.avif", flags="--irot 3", exif=turned(6))
    assert quarters(read(path)) == near(np.rot90(COLOURS, -1))
    assert quarters(read(save("b.avif", flags="--imir 1"))) == near(COLOURS[:, ::-1])


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        ("--depth 10", COLOURS),
        ("--depth 10 --yuv 420 --range limited --cicp 1/13/1", COLOURS),
        ("--depth 12 --yuv 422", COLOURS),
        ("--lossless --min 0 --max 0", COLOURS),
        ("--cicp 12/13/6", in_srgb(P3)),
        ("--depth 10 --cicp 9/13/9", in_srgb(BT2020)),
        ("--cicp 1/8/6", in_srgb(SRGB, 1)),
    ],
)
def test_avif_of_any_depth_and_coded_colour_space(save, flags, wanted):
    assert quarters(read(save("a.avif", flags=flags))) == near(wanted, 6)


@pytest.mark.parametrize("flags", ["--premultiply", "--depth 10", "--depth 10 --yuv 420"])
def test_avif_with_alpha(save, flags):
    picture = QUARTERS.copy()
    picture.putalpha(128)
    assert read(save("a.avif", picture, flags))[16, 72] == near([*COLOURS[0, 1], 128], 6)


@pytest.mark.parametrize("flags", ["--yuv 400", "--yuv 400 --depth 10"])
def test_grey_avif(save, flags):
    assert read(save("a.avif", Image.new("L", (65, 33), 40), flags))[16, 16] == near([40, 40, 40, 255], 2)


@pytest.mark.parametrize("flags", ["", "--cicp 12/13/6", "--cicp 1/13/1 --range limited"])
def test_avif_in_tiles_as_phones_store_it(save, flags):
    path = save("a.avif", QUARTERS.resize((192, 128), Image.NEAREST), f"--grid 2x2 {flags}")
    assert quarters(read(path)) == near(in_srgb(P3) if "12" in flags else COLOURS, 6)


def without_colour_box(path):
    path.write_bytes(path.read_bytes().replace(b"colr", b"free"))
    return path


@pytest.mark.parametrize("flags", ["", "--depth 12 --yuv 420 --range limited --grid 2x2"])
def test_codes_that_stand_only_in_an_av1_stream(save, flags):
    picture = QUARTERS.resize((192, 128), Image.NEAREST)
    picture.putalpha(255 if flags else 200)
    path = without_colour_box(save("a.avif", picture, f"--cicp 12/13/1 {flags}"))
    assert quarters(read(path)) == near(in_srgb(P3), 7)
    assert "HDR" in refusal(without_colour_box(save("a.avif", picture, f"--cicp 9/16/9 {flags}")))


def test_codes_that_stand_only_in_an_hevc_stream(save):
    path = without_colour_box(save("a.heic"))
    before, box, rest = path.read_bytes().partition(b"hvcC")
    bits = "".join(f"{byte:08b}" for byte in rest)

    def with_codes(primaries, curve):  # heif-enc gives each as 2, before the code of its matrix
        changed = bits.replace(f"1{2:08b}{2:08b}{6:08b}", f"1{primaries:08b}{curve:08b}{6:08b}", 1)
        if changed == bits:
            pytest.skip("this heif-enc writes other codes")
        path.write_bytes(before + box + int(changed, 2).to_bytes(len(rest), "big"))
        return path

    assert quarters(read(with_codes(12, 13))) == near(in_srgb(P3), 7)
    assert "HDR" in refusal(with_codes(9, 18))


@pytest.mark.parametrize("flags", ["", "--depth 10", "--grid 2x2"])
def test_grey_of_limited_range_is_refused(save, flags):
    path = save("a.avif", Image.new("L", (128, 128), 40), f"--yuv 400 --range limited {flags}")
    assert "limited range" in refusal(path)
    assert "limited range" in refusal(without_colour_box(path))


def test_heic_of_ten_bits(save):
    deep = Image.fromarray(np.full((64, 64), 100 * 257, np.uint16))
    assert read(save("a.heic", deep, "-b 10"))[9, 9] == near([100, 100, 100, 255], 2)


@pytest.mark.parametrize("side", [20, 48, 60])
def test_heic_with_a_thumbnail_comes_at_the_size_asked(save, side):
    pixels = read(save("a.heic", QUARTERS.resize((384, 256), Image.NEAREST), "--thumb 96"), side=side)
    assert side / 2 <= pixels.shape[1] <= side
    assert quarters(pixels) == near(COLOURS)


def test_colour_spaces_that_are_named_and_not_embedded(save):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"cHRM", bytes([12, 13, 0, 1]))  # Pillow writes only the chunks that it knows, so rename one
    path = save("a.png", pnginfo=chunks)
    path.write_bytes(path.read_bytes().replace(b"cHRM", b"cICP"))
    assert quarters(read(path)) == near(in_srgb(P3), 2)

    def directory(tag, kind, count, value):
        return struct.pack("<HHHI4sI", 1, tag, kind, count, value, 0)

    exif = b"Exif\0\0II*\0\x08\0\0\0" + directory(0x8769, 4, 1, b"\x1a") + directory(0xA005, 4, 1, b"\x2c")
    assert quarters(read(save("a.jpg", exif=exif + directory(1, 2, 4, b"R03")))) == near(in_srgb(ADOBE, 2.2), 7)


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
def test_a_grey_profile(save, name):
    linear = profile(b"GRAY", {"kTRC": b"curv" + bytes(8)})
    pixels = read(save(name, Image.new("L", (9, 9), 128), icc_profile=linear))
    assert pixels[4, 4] == near([188, 188, 188, 255], 1)


def test_inks_with_and_without_a_profile(save):
    inks = Image.new("CMYK", (16, 16), (255, 0, 0, 0))
    assert read(save("a.jpg", inks))[4, 4] == near([0, 255, 255, 255])
    # A press on which cyan alone prints the grey L* = 50, all four inks black, and the rest white.
    corners = b"".join(bytes([{8: 128, 15: 0}.get(corner, 255), 128, 128]) for corner in range(16))
    ramp = bytes(range(256))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + fixed(*np.eye(3).flat) + 4 * ramp + corners + 3 * ramp
    press = profile(b"CMYK", {"A2B0": table}, b"scnr", b"Lab ")
    assert read(save("a.jpg", inks, icc_profile=press), side=3)[1, 1] == near([119, 119, 119, 255])


def test_colours_that_are_not_understood_are_refused(save):
    assert "profile is damaged" in refusal(save("a.jpg", icc_profile=p3_profile()[:2000]))
    assert "not for its kind" in refusal(save("a.jpg", icc_profile=profile(b"GRAY", {"kTRC": b"curv" + bytes(8)})))
    assert "HDR" in refusal(save("a.avif", flags="--depth 10 --cicp 9/16/9"))
    assert "primaries (10)" in refusal(save("a.avif", flags="--cicp 10/13/6"))


def test_without_its_library_a_file_names_the_package(save):
    plain = {"library": "plain_pictures"}
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    assert quarters(read(save("a.jpg", icc_profile=srgb), **plain)) == near(COLOURS)
    assert "liblcms2-dev" in refusal(save("a.png", icc_profile=p3_profile()), **plain)
    assert "libwebp-dev" in refusal(save("a.webp"), **plain)
    assert "libheif-dev" in refusal(save("a.heic"), **plain)


def test_the_shipped_photographs_need_no_optional_library(tmp_path):
    for path in (ROOT / "assets/photos").glob("*.jpg"):
        shutil.copy(path, tmp_path / "a.jpg")
        assert read(tmp_path / "a.jpg", library="plain_pictures").size > 0
