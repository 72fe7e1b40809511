"""Turn a .blend file into glTF. Kiln runs this inside Blender:

    blender --background --factory-startup --disable-autoexec --python to_gltf.py -- FILE.blend FOLDER

It writes FOLDER/model.glb, and FOLDER/report.json with "warnings", the other files that the result "needs", and an
"error" if there is no result. After a change to what it writes, raise `recipe` in src/core/blender/BlendCache.cpp.
"""

import json
import os
import re
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]

# As in src/core/assets/NodeRole.cpp.
COLLIDER_ONLY = re.compile(r"-(conv)?colonly(\.\d+)?$", re.IGNORECASE)

# Those that this Blender does not know are left out.
EXPORT_OPTIONS = {
    "export_format": "GLB",
    "export_apply": True,
    "export_extras": True,
    "export_all_influences": True,
    "use_active_scene": True,
    "use_renderable": True,
}

MOST_FILES_SEARCHED = 20000


@dataclass
class Report:
    error: str = ""
    warnings: list[str] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)  # Absolute, or from the .blend file's folder; there or not.


def files_around(folder: Path) -> list[Path]:
    """Those in a folder, two levels below it, and in a `textures` folder beside it."""
    found: list[Path] = []
    pending = [(folder, 0)] + ([] if folder.name == "textures" else [(folder.parent / "textures", 2)])
    while pending and len(found) < MOST_FILES_SEARCHED:
        each, depth = pending.pop(0)
        for entry in sorted(each.iterdir()) if os.access(each, os.R_OK | os.X_OK) and each.is_dir() else []:
            if entry.is_file():
                found.append(entry)
            elif depth < 2 and not entry.name.startswith("."):
                pending.append((entry, depth + 1))
    return found


def matches_for(written: Path, folder: Path) -> list[Path]:
    """The files near a .blend file that share the longest end of a path, in its own letter case if any do."""
    def shared_parts(file: Path) -> int:
        pairs = zip(reversed(file.parts), reversed(written.parts))
        return next((count for count, (a, b) in enumerate(pairs) if a.lower() != b.lower()), len(written.parts))

    ranks = {file: (shared_parts(file), file.name == written.name) for file in files_around(folder)}
    best = max(ranks.values(), default=(0, False))
    return [file for file, rank in ranks.items() if rank == best and rank[0] > 0]


def write_placeholder() -> str:
    image = bpy.data.images.new("Missing", 8, 8)
    levels = [1 if (x + y) % 2 else 0.375 for y in range(8) for x in range(8)]
    image.pixels = [value for level in levels for value in (level, 0, level, 1)]
    image.filepath_raw = path = os.path.join(bpy.app.tempdir, "missing.png")
    image.save()
    return path


def find_texture(image: Any, folder: Path, report: Report) -> None:
    """Point an image at its file, looking for that as Kiln does for other models' textures."""
    written = image.filepath
    path = Path(os.path.normpath(bpy.path.abspath(written.replace("\\", "/"), library=image.library)))
    report.needs.append(os.path.relpath(path, folder) if written.startswith("//") else str(path))
    matches = [path]
    if not path.is_absolute() or not path.is_file():
        matches = matches_for(path, folder)
        report.needs += [os.path.relpath(match, folder) for match in matches] + [path.name]

    names = ", ".join(os.path.relpath(match, folder) for match in matches)
    cause = f"several files match: {names}" if matches else "there is no such file"
    if len(matches) == 1:
        image.filepath = str(matches[0])
        if matches[0].name != path.name:
            report.warnings.append(f"the texture '{written}' differs in letter case from the file used, '{names}'")
        if image.size[0] > 0:
            return
        cause = "it is damaged, or no image"
    report.warnings.append(f"cannot use the texture '{written}': {cause}")
    image.filepath = write_placeholder()


def find_other_files(folder: Path, report: Report) -> None:
    users = bpy.data.user_map(subset=bpy.data.images, value_types={"MATERIAL", "NODETREE"})
    for image in list(bpy.data.images):
        if image.source == "FILE" and not image.packed_file and users[image]:
            find_texture(image, folder, report)
    for library in bpy.data.libraries:
        if not library.packed_file:
            path = os.path.normpath(bpy.path.abspath(library.filepath))
            report.needs.append(os.path.relpath(path, folder) if library.filepath.startswith("//") else path)
            if not os.path.isfile(path):
                report.warnings.append(f"cannot use the linked file '{library.filepath}': there is no such file")


def show_colliders() -> None:
    """People hide these to see their work, and the exporter would leave them out."""
    scene = bpy.context.scene
    for collider in [each for each in scene.objects if COLLIDER_ONLY.search(each.name)]:
        collider.hide_render = collider.hide_viewport = False
        if collider.name not in scene.collection.objects:
            scene.collection.objects.link(collider)


def last_line(fault: Exception) -> str:
    """An operator's exception holds a whole traceback, and then the place of the call."""
    lines = [line for line in str(fault).splitlines() if line.strip() and not line.lower().startswith("location:")]
    return lines[-1].removeprefix("Error: ") if lines else type(fault).__name__


def convert(blend: Path, model: Path, report: Report) -> None:
    try:
        bpy.ops.wm.open_mainfile(filepath=str(blend), load_ui=False, use_scripts=False)
    except RuntimeError as fault:
        cause = last_line(fault).rpartition("': ")[2].replace(str(blend), blend.name)
        report.error = f"Blender cannot read it, so it may be damaged: {cause}"
        return
    if bpy.data.version[:2] > bpy.app.version[:2]:
        report.warnings.append("it was saved by Blender {}.{}, and Blender {} may have left something out".format(
            *bpy.data.version[:2], bpy.app.version_string))
    try:
        find_other_files(blend.parent, report)
        show_colliders()
        known = bpy.ops.export_scene.gltf.get_rna_type().properties
        options = {name: value for name, value in EXPORT_OPTIONS.items() if name in known}
        bpy.ops.export_scene.gltf(filepath=str(model), **options)
    except Exception as fault:
        report.error = "Blender cannot export it: " + last_line(fault)


def main() -> None:
    blend, folder = (Path(word) for word in sys.argv[sys.argv.index("--") + 1:])
    report = Report()
    convert(blend, folder / "model.glb", report)
    report.needs = sorted(set(report.needs))
    (folder / "report.json").write_text(json.dumps(asdict(report), ensure_ascii=False), "utf-8", "replace")


main()
