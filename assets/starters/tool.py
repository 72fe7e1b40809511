"""Adds a ring of cubes. Run it with the Code dock's button, or with `kiln script`."""

import math

import kiln

ring = kiln.editor.add("Starter")
for step in range(12):
    cube = kiln.editor.add("Cube", parent=ring)
    cube.Mesh.primitive = "cube"
    cube.position = kiln.Vector(4 * math.cos(step * math.tau / 12), 4 * math.sin(step * math.tau / 12), 0.5)
kiln.editor.selection = [ring]
