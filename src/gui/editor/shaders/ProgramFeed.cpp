#include "gui/editor/shaders/ProgramFeed.h"

#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "link/GameProcess.h"

namespace kiln {

ProgramFeed::ProgramFeed(Workspace& workspace, GameProcess& game, std::function<const Renderer*()> renderer,
                         QObject* parent)
    : QObject(parent)
    , m_game(&game)
    , m_survey([&workspace, renderer = std::move(renderer)]() -> std::vector<ProgramSurvey::Subject> {
        if (!renderer())
            return {};
        return {{renderer(), &workspace.stage().extractor().drawList(), &workspace.stage().world()}};
    })
{
    connect(&game, &GameProcess::stateChanged, this, &ProgramFeed::followGame);
    connect(&game, &GameProcess::programsListed, this, &ProgramFeed::listed);
    connect(&game, &GameProcess::programDescribed, this, [this](int id, const ProgramDetails& details) {
        if (id == m_awaitedId && m_handler)
            std::exchange(m_handler, nullptr)(details);
    });
}

void ProgramFeed::refresh()
{
    if (m_isOfGame)
        m_game->listPrograms();
    else
        emit listed(m_survey.programs());
}

void ProgramFeed::describe(int id, DetailsHandler handler)
{
    if (!m_isOfGame)
        return handler(m_survey.details(id));
    m_awaitedId = id;
    m_handler = std::move(handler);
    m_game->describeProgram(id);
}

void ProgramFeed::setPinned(const std::string& name, bool pinned)
{
    if (m_isOfGame)
        m_game->pinProgram(name, pinned);
    else
        m_survey.setPinned(name, pinned);
}

void ProgramFeed::followGame()
{
    const bool runs = m_game->state() == GameProcess::State::Running || m_game->state() == GameProcess::State::Paused;
    if (std::exchange(m_isOfGame, runs) == runs)
        return;
    m_handler = nullptr;
    emit listed({});
}

} // namespace kiln
