#pragma once

#include <filesystem>

namespace kiln {

class Diagnostics;

/// Runs a Python file against a project, and saves what it has edited unless it fails. `target` is a project or a
/// scene. If it is empty, that is the project around the current folder, or else the one around the script.
void runScript(const std::filesystem::path& script, const std::filesystem::path& target, bool isTrusted,
               Diagnostics& diagnostics);

/// The other end of the editor's ScriptProcess: answers requests on standard input until that ends.
void serveConsole(const std::filesystem::path& root);

} // namespace kiln
