"""Writes shapes, joints and animations as a binary glTF file."""

import json
import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from shapes import Corner, Shape, Vec, add, color, subtract, unit

Json = dict[str, Any]
Motion = Callable[[float], Vec]

KEYS_PER_SECOND = 24
COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}
ELEMENT_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def material(name: str, roughness: float = 1.0, glow: int = 0) -> Json:
    return {"name": name, "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": roughness},
            "emissiveFactor": [round(channel, 4) for channel in color(glow)[:3]]}


MATTE = material("Matte")
BRIGHT: Json = material("Bright") | {"extensions": {"KHR_materials_unlit": {}}}
SHADOW = BRIGHT | {"name": "Shadow", "alphaMode": "BLEND"}


@dataclass
class Joint:
    name: str
    position: Vec  # In the model, at rest.
    parent: int | None = None


@dataclass
class Track:
    """What a clip does to a joint. Its motions take the share of the clip that has passed, from 0 to 1."""

    move: Motion | None = None
    turn: Motion | None = None  # A rotation vector, in degrees.
    scale: Motion | None = None


@dataclass
class Clip:
    name: str
    seconds: float
    tracks: dict[int, Track]  # By the joint's index.


@dataclass
class Model:
    parts: list[tuple[Shape, Json]]
    joints: list[Joint] = field(default_factory=list)  # If there are any, every shape is bound to them.
    clips: list[Clip] = field(default_factory=list)


def wave(time: float, cycles: int, lag: float = 0.0) -> float:
    return math.sin((time * cycles - lag) * math.tau)


def bump(time: float, middle: float, width: float) -> float:
    """1 at `middle`, and smoothly 0 from `width` away."""
    return 0.5 + 0.5 * math.cos(min(abs(time - middle) / width, 1.0) * math.pi)


def y_up(p: Vec) -> Vec:
    x, y, z = (round(value, 4) + 0.0 for value in (p[0], p[2], -p[1]))
    return x, y, z


def quaternion(rotation: Vec) -> tuple[float, ...]:
    degrees = math.hypot(*rotation)
    share = math.sin(math.radians(degrees) / 2) / degrees if degrees else 0.0
    return *(value * share for value in y_up(rotation)), math.cos(math.radians(degrees) / 2)


def index_vertices(shape: Shape) -> tuple[list[tuple[Corner, Vec]], list[int]]:
    """The distinct corners with their normals, and three indices into them for each face."""
    sums: dict[Vec, Vec] = {}
    for face in shape.faces:
        for corner in face.corners if face.smooth else ():
            sums[y_up(corner.position)] = add(sums.get(y_up(corner.position), (0, 0, 0)), face.area_normal())
    vertices: dict[tuple[Corner, Vec], int] = {}
    indices = []
    for face in shape.faces:
        for corner in face.corners:
            normal = y_up(unit(sums[y_up(corner.position)] if face.smooth else face.area_normal()))
            indices.append(vertices.setdefault((corner, normal), len(vertices)))
    return list(vertices), indices


class Writer:
    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def accessor(self, code: str, rows: Sequence[Sequence[float]], **more: Any) -> int:
        packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed + bytes(-len(packed) % 4)
        self.accessors.append({"bufferView": len(self.views) - 1, "componentType": COMPONENT_TYPES[code],
                               "count": len(rows), "type": ELEMENT_TYPES[len(rows[0])], **more})
        return len(self.accessors) - 1

    def bounded(self, rows: Sequence[Sequence[float]]) -> int:
        columns = list(zip(*rows))
        return self.accessor("f", rows, min=[min(c) for c in columns], max=[max(c) for c in columns])

    def primitive(self, shape: Shape, material_index: int, skinned: bool) -> Json:
        vertices, indices = index_vertices(shape)
        colors = [[round(channel * 65535) for channel in corner.color] for corner, _ in vertices]
        attributes = {"POSITION": self.bounded([y_up(corner.position) for corner, _ in vertices]),
                      "NORMAL": self.accessor("f", [normal for _, normal in vertices]),
                      "COLOR_0": self.accessor("H", colors, normalized=True)}
        if skinned:
            fours = [(corner.weights + ((0, 0.0),) * 4)[:4] for corner, _ in vertices]
            attributes["JOINTS_0"] = self.accessor("B", [[joint for joint, _ in four] for four in fours])
            attributes["WEIGHTS_0"] = self.accessor("f", [[weight for _, weight in four] for four in fours])
        return {"attributes": attributes, "indices": self.accessor("H", [[index] for index in indices]),
                "material": material_index}

    def skin(self, joints: list[Joint]) -> Json:
        matrices = [(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *y_up(subtract((0, 0, 0), joint.position)), 1)
                    for joint in joints]
        return {"joints": list(range(len(joints))), "inverseBindMatrices": self.accessor("f", matrices)}

    def animation(self, model: Model, clip: Clip) -> Json:
        count = round(clip.seconds * KEYS_PER_SECOND)
        shares = [key / count for key in range(count + 1)]
        times = self.bounded([[share * clip.seconds] for share in shares])
        tracks: list[tuple[int, str, Sequence[Sequence[float]]]] = []
        for node, track in clip.tracks.items():
            if track.move:
                rest = offset(model, model.joints[node])
                tracks.append((node, "translation", [y_up(add(rest, track.move(t))) for t in shares]))
            if track.turn:
                tracks.append((node, "rotation", [quaternion(track.turn(t)) for t in shares]))
            if track.scale:
                tracks.append((node, "scale", [(x, z, y) for x, y, z in map(track.scale, shares)]))
        return {"name": clip.name,
                "samplers": [{"input": times, "output": self.accessor("f", keys)} for _, _, keys in tracks],
                "channels": [{"sampler": index, "target": {"node": node, "path": path}}
                             for index, (node, path, _) in enumerate(tracks)]}


def offset(model: Model, joint: Joint) -> Vec:
    return joint.position if joint.parent is None else subtract(joint.position, model.joints[joint.parent].position)


def joint_node(model: Model, index: int) -> Json:
    joint = model.joints[index]
    children = [child for child, each in enumerate(model.joints) if each.parent == index]
    node: Json = {"name": joint.name, "translation": y_up(offset(model, joint))}
    return node | {"children": children} if children else node


def write(model: Model, path: Path) -> None:
    writer = Writer()
    primitives = [writer.primitive(shape, index, bool(model.joints)) for index, (shape, _) in enumerate(model.parts)]
    nodes = [joint_node(model, index) for index in range(len(model.joints))] + [{"name": path.stem, "mesh": 0}]
    roots = [index for index, joint in enumerate(model.joints) if joint.parent is None] + [len(nodes) - 1]
    document: Json = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": roots}], "nodes": nodes,
                      "meshes": [{"primitives": primitives}], "materials": [each for _, each in model.parts]}
    if extensions := sorted({name for _, each in model.parts for name in each.get("extensions", ())}):
        document["extensionsUsed"] = extensions
    if model.joints:
        nodes[-1]["skin"] = 0
        document |= {"skins": [writer.skin(model.joints)],
                     "animations": [writer.animation(model, clip) for clip in model.clips]}
    document |= {"accessors": writer.accessors, "bufferViews": writer.views,
                 "buffers": [{"byteLength": len(writer.data)}]}

    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(writer.data), b"BIN") + writer.data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
