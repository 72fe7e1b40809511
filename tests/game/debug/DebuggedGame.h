#pragma once

#include "core/project/Project.h"
#include "game/debug/Debugger.h"
#include "support/Play.h"

#include <nlohmann/json.hpp>

namespace kiln::test {

/// An object's table, named as its id is but with a capital.
inline std::string objectWith(const std::string& id, const std::string& logic, const std::string& keys = {})
{
    return concat("[objects.", id, "]\nname = \"", static_cast<char>(std::toupper(id[0])), id.substr(1), "\"\n", keys,
                  "\nlogic = '''\n", logic, "\n'''\n");
}

/// A game under the debugger, driven as its window would drive it.
class DebuggedGame {
public:
    explicit DebuggedGame(const std::string& scene, const Play::Files& files = {})
    {
        installModules();
        for (const auto& [name, text] : files)
            folder.write(name, text);
        const Result<Project> project = Project::open(folder.write("main.scene", scene), diagnostics);
        project->files.setTrusted(true);
        Result<std::unique_ptr<Playthrough>> started =
            Playthrough::start(*project, {.headless = true, .seed = 7}, m_importer, diagnostics);
        if (!started)
            qFatal("%s", reported(diagnostics).c_str());
        m_playthrough = std::move(*started);

        game().stage().loadAll();
        debugger.emplace(m_playthrough, m_importer);
    }

    ~DebuggedGame() { debugger.reset(); }

    Game& game() { return m_playthrough->game(); }
    std::string state() { return stateReport(game(), {}); }

    /// With an input file's events. Returns early, and true, at a breakpoint.
    bool runTo(std::uint64_t tick, std::string_view input = {})
    {
        const std::vector<TimedEvent> events = *parseInputFile(input, "input");
        while (game().ticks() < tick) {
            debugger->playOn();
            for (const TimedEvent& each : events) {
                if (each.tick == game().ticks() + 1)
                    game().post(each.event);
            }
            game().tick();
            if (debugger->afterTick())
                return true;
        }
        return false;
    }

    TempFolder folder;
    Diagnostics diagnostics;
    std::optional<Debugger> debugger;

private:
    ImportProcess m_importer;
    std::unique_ptr<Playthrough> m_playthrough;
};

} // namespace kiln::test
