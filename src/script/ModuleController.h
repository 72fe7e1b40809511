#pragma once

#include "core/base/Text.h"
#include "logic/brick/Linker.h"
#include "script/Modules.h"

namespace kiln::script {

class SceneScripts;

/// A controller that calls a function of a module.
class ModuleCaller {
public:
    static constexpr bool readsHits = true;

    void control(logic::Circuit& circuit) const;

protected:
    void linkTo(LanguageKind language, logic::Linker& linker);

    std::string function;
    bool threaded = false;

private:
    SceneScripts* m_scene = nullptr;
    FunctionName m_name;
    mutable const Modules::Entry* m_entry = nullptr; ///< Found at the first call, since linking must run nothing.
};

template <LanguageKind Kind> class ModuleController : public ModuleCaller {
public:
    static void describe(TypeBuilder<ModuleController>& type)
    {
        const LanguageInfo& info = infoOf(Kind);
        type.name(info.brick)
            .doc(concat("Calls a [function in ", info.title, "](", Kind == LanguageKind::Python ? "python" : "modules",
                        ".md) whenever one of its sensors triggers. That starts and stops its actuators."));
        type.field("function", &ModuleController::function).doc(concat("As in `\"", info.example, "\"`."));
        type.field("threaded", &ModuleController::threaded)
            .doc("Runs it [beside the game](modules.md#threads), on a snapshot.");
    }

    void link(logic::Linker& linker) { linkTo(Kind, linker); }
};

} // namespace kiln::script
