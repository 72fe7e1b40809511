#pragma once

namespace kiln::legacy {

struct Job;

/// Converts the meshes, actions and inactive objects that scripts may ask for by name.
void offerToScripts(Job& job);
/// Writes bge.toml, in which the package `bge` finds the file for each such name. A game with no scripts needs none.
void writeManifest(Job& job);

} // namespace kiln::legacy
