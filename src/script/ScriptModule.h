#pragma once

namespace kiln {

class Object;
class World;

/// Adds the controllers Python, Cpp, Java and CSharp. No language is started until a game calls into it.
void installScriptModule();

namespace script {

/// Compiles, and does not run, the modules that a running scene's logic names, and reports their faults.
void checkModules(World& scene, Object globals);

} // namespace script
} // namespace kiln
