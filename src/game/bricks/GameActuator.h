#pragma once

#include "core/base/Text.h"
#include "core/world/Audience.h"
#include "game/scenes/SceneStack.h"
#include "logic/brick/Linker.h"
#include "logic/brick/Param.h"

namespace kiln::logic {

class GameActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<GameActuator>& type)
    {
        type.name("Game").doc("Does one thing to the whole game, when the tick ends.");
        type.field("quit", &GameActuator::m_quits).doc("Ends it.");
        type.field("restart", &GameActuator::m_restarts)
            .doc("Starts it anew, with no game-wide property or persistent object left.");
        type.field("start", &GameActuator::m_start).asset(AssetKind::Scene).doc("Likewise, in this scene.");
        type.field("save", &GameActuator::m_save).doc("[Saves it](scenes.md#saved-games) under this name.");
        type.field("load", &GameActuator::m_load).doc("Goes on from the game that was saved under this name.");
        type.field("screenshot", &GameActuator::m_screenshot)
            .doc("Writes a PNG file with this name beside the saved games, if the game is being drawn.");
    }

    void link(Linker& linker)
    {
        m_seat = &linker.world().service<SceneSeat>();
        const auto job = linker.requireOneOf({"quit", "restart", "start", "save", "load", "screenshot"});
        m_job = static_cast<Job>(job.value_or(0));
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        if (const Result<> done = perform(*m_seat->stack, call, subject); !done && !call.failed())
            call.fail(done.error().text());
    }

private:
    /// In the order of the fields.
    enum class Job { Quit, Restart, Start, Save, Load, Screenshot };

    Result<> perform(SceneStack& scenes, BrickCall& call, const Subject& subject) const
    {
        if (m_quits && Audience::tell(subject.owner, {Effect::Kind::Quit}))
            scenes.quit();
        if (m_job == Job::Quit || m_job == Job::Restart)
            return m_restarts ? scenes.startAgain({}) : Result<>();
        if (m_job == Job::Start) {
            const std::string_view path = m_start(call, subject);
            return path.empty() ? Error{{}, "no scene is named"} : scenes.startAgain(path);
        }

        UserFolder& folder = scenes.userFolder();
        const std::string_view name = (m_job == Job::Save   ? m_save
                                       : m_job == Job::Load ? m_load
                                                            : m_screenshot)(call, subject);
        const auto file = m_job == Job::Screenshot ? folder.screenshotFile(name) : folder.saveFile(name);
        if (!file)
            return file.error();
        if (m_job == Job::Save)
            scenes.save(*file);
        else if (m_job == Job::Screenshot)
            scenes.photograph(*file);
        else if (folder.has(*file))
            scenes.load(*file);
        else
            return Error{{}, concat("no game has been saved as '", name, "'; has_save() tells beforehand")};
        return {};
    }

    bool m_quits = false;
    bool m_restarts = false;
    Param<std::string> m_start;
    Param<std::string> m_save;
    Param<std::string> m_load;
    Param<std::string> m_screenshot;

    Job m_job = Job::Quit;
    const SceneSeat* m_seat = nullptr;
};

} // namespace kiln::logic
