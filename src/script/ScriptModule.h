#pragma once

#include "core/base/Result.h"

#include <set>
#include <vector>

namespace kiln {

class Object;
class ProjectFiles;
class World;

/// Registers this folder's bricks, component and system. No language is started until a game calls into it.
void installScriptModule();

namespace script {

struct FunctionName;

/// The faults that show in a source of any of the four languages without running it.
std::vector<Error> checkScript(const ProjectFiles& files, const std::string& file);

/// Those that a running scene's logic names.
std::set<FunctionName> namedFunctions(World& scene);

/// Compiles, and does not run, the modules that a running scene's logic names, and reports their faults.
void checkModules(World& scene, Object globals);

} // namespace script
} // namespace kiln
