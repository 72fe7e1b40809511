#!/usr/bin/env python3
"""Writes the models of the gems template. Run it after changing a script in this folder, and commit both."""

from pathlib import Path

import props
from gltf import write
from island import island
from robot import robot


def main() -> None:
    models = {
        "blossom-tree": props.leafy_tree(0xD96A9E, 0xFFC9D6),
        "boat": props.boat(),
        "bush": props.bush(),
        "gem": props.gem(),
        "golden-tree": props.leafy_tree(0xE0772F, 0xFFD25E),
        "island": island(),
        "jetty": props.jetty(),
        "lantern": props.lantern(),
        "lighthouse": props.lighthouse(),
        "pine": props.pine(),
        "robot": robot(),
        "rock": props.rock(),
        "shadow": props.shadow(),
    }
    folder = Path(__file__).resolve().parent.parent / "templates" / "gems" / "models"
    folder.mkdir(exist_ok=True)
    for name, model in models.items():
        write(model, folder / f"{name}.glb")


if __name__ == "__main__":
    main()
