#pragma once

#include "app/modules/Modules.h"
#include "core/base/Text.h"
#include "core/formats/InputFile.h"
#include "core/world/WorldSpace.h"
#include "game/Game.h"
#include "import/ImportProcess.h"
#include "support/Check.h"
#include "support/Scenes.h"
#include "support/TempFolder.h"

#include <map>

namespace kiln::test {

/// A whole game in this process, with every module. Link kiln_modules and kiln_import.
class Play {
public:
    using Files = std::map<std::string, std::string>;

    /// `scene` is the text of main.scene, and `files` are written beside it. A project.kiln among them is read.
    explicit Play(const std::string& scene, const Files& files = {}, std::uint64_t seed = 1)
    {
        installModules();
        for (const auto& [name, text] : files)
            folder.write(name, text);
        start(folder.write("main.scene", scene), seed);
    }

    /// A project that is on disk already.
    template <std::same_as<std::filesystem::path> Path> explicit Play(const Path& project)
    {
        installModules();
        start(project, 1);
    }

    Game& game() { return *m_game; }

    /// Adds the events of an input file's text, for run() to post on their ticks.
    void input(std::string_view text)
    {
        const Result<std::vector<TimedEvent>> events = parseInputFile(text, "input");
        if (!events)
            qFatal("%s", events.error().text().c_str());
        m_script.insert(m_script.end(), events->begin(), events->end());
    }

    void run(int ticks)
    {
        for (int i = 0; i < ticks; ++i) {
            for (const TimedEvent& each : m_script) {
                if (each.tick == m_game->ticks() + 1)
                    m_game->post(each.event);
            }
            m_game->tick();
        }
    }

    Object object(ObjectId id) { return m_game->world().find(id); }
    glm::vec3 position(ObjectId id) { return worldPosition(object(id)); }
    std::string reports() const { return reported(diagnostics); }

    /// As written in a file, or "none".
    std::string property(ObjectId id, Name name)
    {
        const std::optional<Value> value = object(id).get(FieldKey::property(name));
        return value ? value->toml() : "none";
    }

    TempFolder folder;
    std::string printed; ///< What scripts have printed.
    Diagnostics diagnostics{[this](const Diagnostic& each) {
        if (each.severity == Severity::Note)
            printed += each.message + "\n";
    }};

private:
    void start(const std::filesystem::path& path, std::uint64_t seed)
    {
        const Result<Project> project = Project::open(path, diagnostics);
        if (project)
            project->files.setTrusted(true);
        Result<Document> document =
            project ? Document::open(project->files, project->target, diagnostics) : project.error();
        if (!document)
            qFatal("%s", document.error().text().c_str());
        m_game.emplace(std::move(*document), m_importer, diagnostics, GameOptions{seed, project->settings});
    }

    ImportProcess m_importer;
    std::optional<Game> m_game;
    std::vector<TimedEvent> m_script;
};

} // namespace kiln::test
