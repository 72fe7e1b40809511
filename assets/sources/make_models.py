#!/usr/bin/env python3
"""Writes the models of the templates. Run it after changing a script in this folder, and commit both."""

from pathlib import Path

import gallery
import heights
import meadow
import props
import ruin
import stadium
from fox import fox
from gltf import Model, write
from island import island
from robot import robot
from scenery import burst


def blossom_tree() -> Model:
    return props.leafy_tree(0xD96A9E, 0xFFC9D6)


def golden_tree() -> Model:
    return props.leafy_tree(0xE0772F, 0xFFD25E)


def gems() -> dict[str, Model]:
    return {
        "blossom-tree": blossom_tree(),
        "boat": props.boat(),
        "bush": props.bush(),
        "gem": props.gem(),
        "golden-tree": golden_tree(),
        "island": island(),
        "jetty": props.jetty(),
        "lantern": props.lantern(),
        "lighthouse": props.lighthouse(),
        "pine": props.pine(),
        "robot": robot(),
        "rock": props.rock(),
        "shadow": props.shadow(),
    }


def first_person() -> dict[str, Model]:
    return {
        "robot": robot(),
        "archway": ruin.archway(),
        "brazier": ruin.brazier(),
        "broken-wall": ruin.wall(broken=True),
        "bush": props.bush(),
        "cage": ruin.cage(),
        "chalice": ruin.chalice(),
        "crate": ruin.crate(),
        "crystal": ruin.crystal(),
        "gate": ruin.gate(),
        "golden-tree": golden_tree(),
        "guardian": ruin.guardian(),
        "key": ruin.key(),
        "lawn": ruin.lawn(),
        "path": ruin.path(),
        "pedestal": ruin.pillar(1),
        "pillar": ruin.pillar(4),
        "pine": props.pine(),
        "ramp": ruin.slope(),
        "sky": ruin.sky(),
        "sparks": burst(0xFFFFFF, 1),
        "steps": ruin.steps(),
        "terrace": ruin.terrace(),
        "wall": ruin.wall(broken=False),
        "wand": ruin.wand(),
    }


def platformer() -> dict[str, Model]:
    return {
        "banner": heights.banner(),
        "blossom-tree": blossom_tree(),
        "burr": heights.burr(),
        "bush": props.bush(),
        "coin": heights.coin(),
        "day": heights.day(),
        "dusk": heights.dusk(),
        "fox": fox(),
        "golden-tree": golden_tree(),
        "long-island": heights.floating_island(8, 5),
        "pine": props.pine(),
        "pole": heights.pole(),
        "raft": heights.raft(),
        "shadow": props.shadow(),
        "short-island": heights.floating_island(4, 4.6),
        "signpost": heights.signpost(),
        "sparks": burst(0xFFD84A, 0.9),
        "spikes": heights.spikes(),
        "toadstool": heights.spring(),
    }


def fireflies() -> dict[str, Model]:
    return {
        "bush": props.bush(),
        "fence": meadow.fence(),
        "firefly": meadow.firefly(),
        "fox": fox(),
        "glowcaps": meadow.glowcaps(),
        "grass": meadow.grass(),
        "ground": meadow.ground(),
        "old-tree": meadow.old_tree(),
        "pine": props.pine(),
        "rock": props.rock(),
        "shadow": props.shadow(),
        "sparks": burst(0xFFE27A, 0.8),
    }


def shader_gallery() -> dict[str, Model]:
    return {
        "coarse-knot": gallery.knot(48, 7),
        "knot": gallery.knot(96, 12),
        "mound": gallery.mound(),
        "plinth": gallery.plinth(),
        "pool": gallery.pool(),
    }


def rivals() -> dict[str, Model]:
    return {name: model for name, model in gems().items() if name not in ("boat", "jetty", "lantern")}


def arena() -> dict[str, Model]:
    return {
        "ball": stadium.beach_ball(),
        "blossom-tree": blossom_tree(),
        "bounds": stadium.bounds(),
        "bush": props.bush(),
        "golden-tree": golden_tree(),
        "marker": stadium.marker(),
        "pine": props.pine(),
        "robot": stadium.plain_robot(),
        "stadium": stadium.stadium(),
    }


def main() -> None:
    templates = {"gems": gems, "first-person": first_person, "platformer": platformer, "fireflies": fireflies,
                 "rivals": rivals, "arena": arena, "shader-gallery": shader_gallery}
    for template, models in templates.items():
        folder = Path(__file__).resolve().parent.parent / "templates" / template / "models"
        folder.mkdir(parents=True, exist_ok=True)
        for name, model in models().items():
            write(model, folder / f"{name}.glb")


if __name__ == "__main__":
    main()
