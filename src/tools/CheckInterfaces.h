#pragma once

#include "core/base/Result.h"

#include <functional>

namespace kiln {

class Diagnostics;
class Object;
class ProjectFiles;
class RunningScene;

/// Follows what a scene's HUDs, panels, elements and texts refer to. `compile` is for their QML files and forms.
void checkInterfaces(RunningScene& scene, Object globals, const ProjectFiles& files,
                     const std::function<void(const std::string& path, const Location& user)>& compile,
                     Diagnostics& diagnostics);

} // namespace kiln
