"""Write the .blend files of BlenderTest into the folder that follows `--`. It runs inside Blender."""

import sys
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]

FOLDER = Path(sys.argv[sys.argv.index("--") + 1])


def clear() -> None:
    for each in list(bpy.data.objects):
        bpy.data.objects.remove(each)


def save(name: str) -> None:
    bpy.ops.wm.save_as_mainfile(filepath=str(FOLDER / name), copy=True, relative_remap=False, compress=True)


def box(name: str, height: float, x: float = 0) -> Any:
    """2 m wide, standing on the ground."""
    bpy.ops.mesh.primitive_cube_add(location=(x, 0, height / 2), scale=(1, 1, height / 2))
    bpy.context.object.name = name
    return bpy.context.object


def paint(target: Any, path: str) -> None:
    material = bpy.data.materials.new(target.name)
    material.use_nodes = True
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.new(target.name, 1, 1)
    texture.image.source = "FILE"
    texture.image.filepath = path
    material.node_tree.links.new(texture.outputs["Color"], material.node_tree.nodes["Principled BSDF"].inputs[0])
    target.data.materials.append(material)


def make_crates() -> None:
    """A crate 1 m tall whose hidden collider is 2 m tall, and its next version, 3 m and 4 m, saved in Edit Mode."""
    for name, height, health in ("crate.blend", 1, 5), ("taller.blend", 3, 8):
        clear()
        collider = box("Crate-convcolonly", height + 1)
        collider.hide_render = collider.hide_viewport = True
        box("Cutter", 20).hide_render = True
        crate = box("Crate", height)
        crate.modifiers.new("Twice", "ARRAY")
        crate["health"] = health
        crate["weight"] = 2.5
        crate["loot"] = "木"
        if name == "taller.blend":
            bpy.ops.object.mode_set(mode="EDIT")
        else:
            script = bpy.data.texts.new("startup.py")
            script.write(f"open({str(FOLDER / 'ran')!r}, 'w')")
            script.use_module = True
        save(name)
    bpy.ops.object.mode_set(mode="OBJECT")


def make_painted() -> None:
    clear()
    for x, path in enumerate(["//tex\\木.png", "D:\\art\\Wood.PNG", "//rope.png"]):
        paint(box(f"Box {x}", 1, x * 3), path)
    save("painted.blend")


make_crates()
make_painted()
