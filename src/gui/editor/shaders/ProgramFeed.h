#pragma once

#include "render/ProgramSurvey.h"

#include <QObject>

namespace kiln {

class GameProcess;
class Workspace;

/// Asks the running game about its programs, or the editor's own renderer when there is no game.
/// The game's answers come later, and the editor's at once.
class ProgramFeed : public QObject {
    Q_OBJECT

public:
    using DetailsHandler = std::function<void(const ProgramDetails&)>;

    /// `renderer` gives the one that draws the workspace's stage, or null.
    ProgramFeed(Workspace& workspace, GameProcess& game, std::function<const Renderer*()> renderer, QObject* parent);

    bool isOfGame() const { return m_isOfGame; }

    /// Has listed() emitted.
    void refresh();
    /// Only the last question is answered.
    void describe(int id, DetailsHandler handler);
    void setPinned(const std::string& name, bool pinned);

signals:
    /// It is empty between the editor's list and the game's, whose ids have nothing in common.
    void listed(const std::vector<kiln::ProgramInfo>& programs);

private:
    void followGame();

    GameProcess* m_game;
    ProgramSurvey m_survey;
    bool m_isOfGame = false;
    int m_awaitedId = 0;
    DetailsHandler m_handler;
};

} // namespace kiln
