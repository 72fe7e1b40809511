#pragma once

#include "core/system/System.h"
#include "script/FunctionName.h"
#include "tools/export/Needs.h"
#include "tools/export/Shipment.h"

namespace kiln {
struct Project;
}

namespace kiln::shipping {

class GameFiles;
struct Job;

/// A game's modules and plugins. Python is shipped as it is, and the other languages as what they build to.
class GameCode {
public:
    /// `functions` are all that its logic names. Sources that the game cannot run are removed from `files`.
    GameCode(const Project& project, const std::set<script::FunctionName>& functions, GameFiles& files, const Job& job);

    /// Puts what is built into `top`, and in `game` the name of that in each source's place.
    void ship(os::Platform platform, Shipment& game, Shipment& top, Needs& needs) const;

private:
    void shipBuilt(const std::string& file, script::LanguageKind language, Shipment& game, Shipment& top,
                   Needs& needs) const;
    void findPythonImports(const Shipment& game, Needs& needs) const;

    const Project* m_project;
    const Job* m_job;
    std::map<std::string, script::LanguageKind> m_compiled;
    std::set<std::string> m_scripts; ///< The Python files that Kiln itself loads.
};

} // namespace kiln::shipping
