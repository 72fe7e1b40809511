#include "import/legacy/project/OwnActions.h"

#include "core/base/Text.h"
#include "core/reflect/TomlText.h"
#include "import/legacy/Job.h"

namespace kiln::legacy {

std::string ownActionsOf(Job& job)
{
    constexpr int actionActuator = 15;
    std::map<std::string, Catalog::Paths> byObject;
    for (const Struct object : job.census.objects()) {
        const auto offer = [&](Struct action) {
            const auto usual = job.catalog.actions.find(action.name());
            if (!action || usual == job.catalog.actions.end())
                return;
            if (std::string file = job.assets.clipsOf(action, object).file; file != usual->second)
                byObject[object.name()].emplace(action.name(), std::move(file));
        };
        offer(object.follow("adt").follow("action"));
        for (const Struct actuator : object.list("actuators")) {
            if (actuator.integer("type") == actionActuator)
                offer(actuator.follow("data").follow("act"));
        }
    }

    std::string text;
    for (const auto& [object, paths] : byObject) {
        text += concat("\n[own_actions.", tomlKey(object), "]\n");
        for (const auto& [action, path] : paths)
            text += concat(tomlKey(action), " = ", tomlString(path), '\n');
    }
    return text;
}

} // namespace kiln::legacy
