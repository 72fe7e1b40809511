#pragma once

#include "core/base/Result.h"

#include <vector>

namespace kiln {

class Object;
class ProjectFiles;
class World;

/// Adds the controllers Python, Cpp, Java and CSharp. No language is started until a game calls into it.
void installScriptModule();

namespace script {

/// The faults that show in a source of any of the four languages without running it.
std::vector<Error> checkScript(const ProjectFiles& files, const std::string& file);

/// Compiles, and does not run, the modules that a running scene's logic names, and reports their faults.
void checkModules(World& scene, Object globals);

} // namespace script
} // namespace kiln
