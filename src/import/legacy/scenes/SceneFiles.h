#pragma once

namespace kiln::legacy {

struct Job;

/// Writes every scene, and the prefabs of inactive objects and of groups.
void writeScenes(Job& job);

} // namespace kiln::legacy
