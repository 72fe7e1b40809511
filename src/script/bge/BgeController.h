#pragma once

#include "logic/brick/Linker.h"
#include "script/Modules.h"

namespace kiln::script {

class SceneScripts;

/// Has the package `bge` run a script as the Blender Game Engine did.
class BgeController {
public:
    static constexpr bool readsHits = true;

    static void describe(TypeBuilder<BgeController>& type);
    void link(logic::Linker& linker);
    void control(logic::Circuit& circuit) const;
    bool runsFirst() const { return m_isFirst; }

private:
    std::string m_script;
    std::string m_function;
    std::string m_component;
    std::string m_arguments;
    std::string m_name;
    bool m_isFirst = false;

    SceneScripts* m_scene = nullptr;
    std::size_t m_site = 0;
    FunctionName m_shown; ///< For messages, in place of the package's own function.
    std::string m_file;
    mutable const Modules::Entry* m_entry = nullptr;
};

/// After a tick's logic: the package then updates components, and calls callbacks.
void tellBge(SceneScripts& scene, const Tick& tick);

} // namespace kiln::script
