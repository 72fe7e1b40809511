"""Hold Kiln's light against Blender's Cycles, and time both bakers. See docs/lighting.md.

    /usr/bin/python3 bench/light.py build/bin/kiln [--picture FILE]
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy
from numpy.typing import NDArray
from PIL import Image  # type: ignore[import]

import light_scenes as data

Picture = NDArray[numpy.float64]


def write_sky(file: Path) -> None:
    """A blue sky over brown ground, with a long bright cloud, as a Radiance file."""
    around, down = numpy.meshgrid(numpy.linspace(-1, 1, 512), numpy.linspace(0, numpy.pi, 256))
    up = numpy.cos(down)[..., None]
    air = numpy.array([0.1, 0.2, 0.45]) + numpy.array([0.4, 0.35, 0.2]) * numpy.exp(-4 * numpy.abs(up))
    cloud = 2.5 * numpy.exp(-((around[..., None] - 0.7) / 0.16) ** 2 - ((up - 0.55) / 0.14) ** 2)
    light = air + (numpy.array([0.12, 0.09, 0.06]) - air) * numpy.clip(-12 * up, 0, 1) + cloud
    _, exponent = numpy.frexp(light.max(axis=2, keepdims=True))
    rgbe = numpy.concatenate([light * 256 / 2.0 ** exponent, exponent + 128], axis=2).astype(numpy.uint8)
    file.write_bytes(b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 256 +X 512\n" + rgbe.tobytes())


def scene_text(scene: data.Scene, shows_mask: bool = False) -> str:
    sky = {"sky": "panorama", "panorama": "sky.hdr"} if scene.has_sky and not shows_mask else {}
    objects: list[dict[str, object]] = [
        {"Environment": {"tone_map": "none", "ambient": 0, "background": (0, 0, 0), **sky}},
        {"Camera": {"fov": scene.fov}, "Transform": {"position": scene.eye, "rotation": scene.eye_rotation}},
        {"Lightmap": {"density": data.BAKE_DENSITY, "samples": data.BAKE_SAMPLES, "bounces": data.BOUNCES}}]
    objects += [{"Transform": {"position": lamp.position, "rotation": lamp.rotation},
                 "Light": {"kind": lamp.kind, "color": lamp.color, "strength": lamp.strength, "range": 200,
                           "angle": lamp.angle, "softness": lamp.softness, "shadows": scene.has_shadows}}
                for lamp in scene.lamps]
    for shape in scene.shapes:
        material = {"base_color": shape.color, "roughness": shape.roughness, "metallic": shape.metallic,
                    "specular": shape.specular, "emission": shape.emission}
        objects.append({"Transform": {"position": shape.position, "rotation": shape.rotation, "scale": shape.scale},
                        "Mesh": {"primitive": shape.primitive, "static": scene.is_baked},
                        "Material": {"shading": "unlit"} if shows_mask else material})
    lines = ["format = 1"]
    for index, components in enumerate(objects):
        lines.append(f"[objects.o{index}]")
        for component, fields in components.items():
            assert isinstance(fields, dict)
            lines += [f"{component}.{name} = {json.dumps(value)}" for name, value in fields.items()]
    return "\n".join(lines) + "\n"


def render(kiln: Path, scene: Path) -> Picture:
    output = scene.with_suffix(".png")
    subprocess.run([kiln, "render", scene, "-o", output, "--size", "x".join(map(str, data.SIZE))], check=True)
    encoded = numpy.asarray(Image.open(output).convert("RGB")) / 255
    return numpy.where(encoded < 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)


def to_image(linear: Picture) -> Image.Image:
    encoded = numpy.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    return Image.fromarray((encoded * 255 + 0.5).astype(numpy.uint8))


def compare(kiln: Path, folder: Path, picture: Path | None) -> bool:
    write_sky(folder / "sky.hdr")
    for scene in data.SCENES:
        (folder / f"{scene.name}.scene").write_text(scene_text(scene), encoding="utf-8")
        (folder / f"{scene.name}-mask.scene").write_text(scene_text(scene, shows_mask=True), encoding="utf-8")
    start = time.perf_counter()
    report = subprocess.check_output([kiln, "bake", folder / f"{data.CORNELL.name}.scene"], text=True)
    seconds = time.perf_counter() - start
    texels = re.findall(r"(\d+) texels", report)[0]
    subprocess.run(["blender", "--background", "--factory-startup", "--python-exit-code", "1", "--python",
                    Path(__file__).with_name("light_in_cycles.py"), "--", folder, texels],
                   check=True, stdout=subprocess.DEVNULL)

    passes = True
    rows = []
    for scene in data.SCENES:
        ours = render(kiln, folder / f"{scene.name}.scene")
        theirs = numpy.clip(numpy.load(folder / f"{scene.name}.npy")[..., :3], 0, 1)
        is_object = render(kiln, folder / f"{scene.name}-mask.scene")[..., 0] > 0.99
        error = numpy.abs(ours - theirs)[is_object].sum() / theirs[is_object].sum()
        print(f"{scene.name}: mean error {error:.1%}, limit {scene.limit:.0%}")
        passes = passes and error < scene.limit
        rows.append(numpy.concatenate([ours, theirs], axis=0))
    cycles = json.loads((folder / "bake.json").read_text(encoding="utf-8"))
    print(f"bake: Kiln {seconds:.2f} s for {texels} texels, Cycles {cycles['seconds']:.2f} s for {cycles['texels']}")
    if picture:
        to_image(numpy.concatenate(rows, axis=1)).save(picture, quality=92)
    return bool(passes and seconds <= cycles["seconds"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Hold Kiln's light against Cycles.")
    parser.add_argument("kiln", type=Path)
    parser.add_argument("--picture", type=Path, help="write the pictures, with Kiln's above Cycles'")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(0 if compare(arguments.kiln.resolve(), Path(temporary), arguments.picture) else 1)
