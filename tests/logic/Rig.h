#pragma once

#include "core/base/Text.h"
#include "core/formats/SceneFile.h"
#include "core/input/Input.h"
#include "core/input/InputEvent.h"
#include "core/project/ProjectFiles.h"
#include "core/scene/SceneInstance.h"
#include "logic/LogicSystem.h"
#include "support/Check.h"
#include "support/TempFolder.h"

#include <map>

namespace kiln::test {

/// A key that is down from one tick to another, both included.
struct Hold {
    std::string key;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

/// An object in a scene file, whose id is its name. Its logic starts on the fourth line, or lower by the lines of
/// `keys`.
inline std::string objectText(const std::string& name, const std::string& logic, const std::string& keys = {})
{
    return concat("[objects.", name, "]\nname = \"", name, "\"\n", keys, "logic = '''\n", logic, "\n'''\n");
}

/// Runs the logic of a scene, and nothing else.
class Rig {
public:
    using Files = std::map<std::string, std::string>;

    /// `objects` follows the one line of the scene file's header.
    explicit Rig(const std::string& objects, const Files& files = {}, std::uint64_t seed = 0)
        : m_scene(*parseScene("format = 1\n" + objects, "main.scene", m_diagnostics))
        , m_random(seed)
    {
        for (const auto& [name, text] : files)
            m_folder.write(name, text);
        logic.refresh();
    }

    void run(int ticks, const std::vector<Hold>& holds = {})
    {
        for (int i = 0; i < ticks; ++i) {
            ++m_ticks;
            for (const Hold& hold : holds) {
                if (m_ticks == hold.first || m_ticks == hold.last + 1)
                    m_input.apply(KeyEvent{*parseKey(hold.key), m_ticks == hold.first});
            }
            m_input.advance();
            const std::vector<Message> inbox = std::exchange(outbox, {});
            logic.tick({m_ticks, 1.0f / ticksPerSecond, m_input, inbox, outbox, m_random,
                        static_cast<double>(m_ticks) / ticksPerSecond});
            logic.beforeRemoval({m_ticks, 1.0f / ticksPerSecond, m_input, inbox, outbox, m_random});
            world().destroyDoomed();
        }
    }

    World& world() { return m_instance.world(); }
    Object object(const std::string& id) { return world().find(id); }
    std::string reports() const { return reported(m_diagnostics); }

    /// As written in a file, or "none".
    std::string property(const std::string& id, Name name)
    {
        const std::optional<Value> value = object(id).get(FieldKey::property(name));
        return value ? value->toml() : "none";
    }

private:
    TempFolder m_folder;
    ProjectFiles m_files{m_folder.path()};
    Diagnostics m_diagnostics;
    Scene m_scene;
    SceneInstance m_instance{m_scene};
    Input m_input;
    std::mt19937_64 m_random;
    std::uint64_t m_ticks = 0;
    World m_game;

public:
    Object globals = m_game.create("game");
    LogicSystem logic{m_instance, m_files, m_diagnostics, globals};
    std::vector<Message> outbox;
};

} // namespace kiln::test
