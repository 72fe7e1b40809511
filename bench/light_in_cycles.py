"""Run by Blender for light.py: draws the scenes with Cycles into NAME.npy, and times its bake of the Cornell box."""

import json
import math
import sys
import time
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]
import numpy

sys.path.insert(0, str(Path(__file__).parent))
import light_scenes as data  # noqa: E402

# In Kiln a strength of 1 gives an irradiance of pi, at 3 m from a lamp. Cycles spreads a lamp's watts over 4 pi.
SUN_ENERGY = math.pi
LAMP_ENERGY = math.pi * 3 * 3 * 4 * math.pi


def place(thing: Any, position: data.Vector, rotation: data.Vector) -> None:
    thing.location = position
    thing.rotation_euler = [math.radians(angle) for angle in rotation]


def add_node(tree: Any, kind: str, inputs: dict[str | int, Any]) -> Any:
    """Gives its first output. An input is a value, or another node's output."""
    node = tree.nodes.new(f"ShaderNode{kind}")
    if kind == "BsdfPrincipled":
        node.distribution = "MULTI_GGX"
    for key, value in inputs.items():
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, node.inputs[key])
        else:
            node.inputs[key].default_value = value
    return node.outputs[0]


def add_shader(tree: Any, shape: data.Shape) -> Any:
    """The material of glTF: Lambert under a glossy coat, mixed with metal.

    The Principled node alone is no yardstick for it. In Blender 3.4 its matte part is Disney's, which brightens towards
    the edges, and its coat takes no light from that, so that it gains energy.
    """
    if any(shape.emission):  # From the front alone, as in Kiln.
        is_front = add_node(tree, "Invert", {"Color": tree.nodes.new("ShaderNodeNewGeometry").outputs["Backfacing"]})
        return add_node(tree, "Emission", {"Color": (*shape.emission, 1), "Strength": is_front})
    matte = add_node(tree, "BsdfDiffuse", {"Color": (*(part * (1 - 0.08 * shape.specular) for part in shape.color), 1)})
    if not shape.specular:
        return matte
    coat = add_node(tree, "BsdfPrincipled",
                    {"Base Color": (0, 0, 0, 1), "Roughness": shape.roughness, "Specular": shape.specular})
    metal = add_node(tree, "BsdfPrincipled",
                     {"Base Color": (*shape.color, 1), "Roughness": shape.roughness, "Metallic": 1})
    coated = add_node(tree, "AddShader", {0: matte, 1: coat})
    return add_node(tree, "MixShader", {0: shape.metallic, 1: coated, 2: metal})


def add_shape(shape: data.Shape, has_shadows: bool) -> None:
    if shape.primitive == "sphere":
        bpy.ops.mesh.primitive_uv_sphere_add(segments=32, ring_count=16, radius=0.5)
        bpy.ops.object.shade_smooth()
    else:
        getattr(bpy.ops.mesh, f"primitive_{shape.primitive}_add")(size=1)
    thing = bpy.context.object
    place(thing, shape.position, shape.rotation)
    thing.scale = shape.scale
    thing.visible_shadow = thing.visible_diffuse = thing.visible_glossy = has_shadows
    material = bpy.data.materials.new("material")
    material.use_nodes = True
    thing.data.materials.append(material)
    tree = material.node_tree
    tree.links.new(add_shader(tree, shape), tree.nodes["Material Output"].inputs[0])


def add_lamp(lamp: data.Lamp) -> None:
    bpy.ops.object.light_add(type=lamp.kind.upper())
    place(bpy.context.object, lamp.position, lamp.rotation)
    light = bpy.context.object.data
    light.color = lamp.color
    light.energy = lamp.strength * (SUN_ENERGY if lamp.kind == "sun" else LAMP_ENERGY)
    if lamp.kind == "sun":
        light.angle = 0
    else:
        light.shadow_soft_size = 0
    if lamp.kind == "spot":
        # Both fade over the same cosines. Cycles' curve is an S and Kiln's a square, so their middles are lined up.
        outer, inner = (math.cos(math.radians(lamp.angle) / 2 * share) for share in (1, 1 - lamp.softness))
        outer += (inner - outer) / 3
        light.spot_size = 2 * math.acos(outer)
        light.spot_blend = (inner - outer) / (1 - outer)


def build(scene: data.Scene, folder: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    built = bpy.context.scene
    for shape in scene.shapes:
        add_shape(shape, scene.has_shadows)
    for lamp in scene.lamps:
        add_lamp(lamp)
    bpy.ops.object.camera_add()
    built.camera = bpy.context.object
    place(built.camera, scene.eye, scene.eye_rotation)
    built.camera.data.sensor_fit = "VERTICAL"
    built.camera.data.angle_y = math.radians(scene.fov)
    if scene.has_sky:
        built.world = bpy.data.worlds.new("sky")
        built.world.use_nodes = True
        tree = built.world.node_tree
        panorama = tree.nodes.new("ShaderNodeTexEnvironment")
        panorama.image = bpy.data.images.load(str(folder / "sky.hdr"))
        tree.links.new(panorama.outputs[0], tree.nodes["Background"].inputs[0])

    built.render.engine = "CYCLES"
    built.render.resolution_x, built.render.resolution_y = data.SIZE
    built.render.image_settings.file_format = "OPEN_EXR"
    cycles = built.cycles
    cycles.use_denoising = cycles.use_adaptive_sampling = False
    cycles.samples = 256
    cycles.max_bounces = cycles.diffuse_bounces = cycles.glossy_bounces = data.BOUNCES if scene.is_baked else 0
    cycles.sample_clamp_indirect = cycles.blur_glossy = 0
    cycles.pixel_filter_type = "BOX"


def pixels_of(image: Any) -> Any:
    return numpy.array(image.pixels[:]).reshape(image.size[1], image.size[0], 4)[::-1]


def time_bake(texels: int) -> dict[str, float]:
    """Joins the scene, which is Cycles' quickest way, and bakes it into an image of which as many texels are used."""
    bpy.ops.object.select_by_type(type="MESH")
    bpy.context.view_layer.objects.active = bpy.context.selected_objects[0]
    bpy.ops.object.transform_apply()
    bpy.ops.object.join()
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(island_margin=0.02)
    bpy.ops.object.mode_set(mode="OBJECT")

    def bake(side: int, samples: int) -> tuple[int, float]:
        image = bpy.data.images.new("lightmap", side, side, alpha=True, float_buffer=True)
        image.generated_color = (0, 0, 0, 0)
        for material in bpy.context.object.data.materials:
            material.node_tree.nodes.active = material.node_tree.nodes.new("ShaderNodeTexImage")
            material.node_tree.nodes.active.image = image
        bpy.context.scene.cycles.samples = samples
        start = time.perf_counter()
        bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=0, use_clear=False)
        seconds = time.perf_counter() - start
        return int((pixels_of(image)[..., 3] > 0).sum()), seconds

    used, _ = bake(256, 1)
    used, seconds = bake(round(256 * math.sqrt(texels / used)), data.BAKE_SAMPLES)
    return {"texels": used, "seconds": seconds}


def main(folder: Path, texels: int) -> None:
    for scene in data.SCENES:
        build(scene, folder)
        bpy.context.scene.render.filepath = str(folder / f"{scene.name}.exr")
        bpy.ops.render.render(write_still=True)
        numpy.save(folder / f"{scene.name}.npy", pixels_of(bpy.data.images.load(bpy.context.scene.render.filepath)))
        if scene.is_baked:
            (folder / "bake.json").write_text(json.dumps(time_bake(texels)), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[-2]), int(sys.argv[-1]))
