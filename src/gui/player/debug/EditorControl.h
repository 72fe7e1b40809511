#pragma once

#include "game/debug/Debugger.h"
#include "gui/player/debug/LiveProfile.h"

#include <QObject>

namespace kiln {

class EditorLink;
class GameWindow;

/// Lets the editor pause, step, stop, edit, debug and profile the game in a window. The editor's keys for pause (F7),
/// step (F10) and stop (F8) then work in that window too, since it takes the keyboard when it opens, and F3 shows the
/// profiler's overlay. All that it is made from must outlive it.
class EditorControl : public QObject {
public:
    /// A rewind replaces the playthrough.
    EditorControl(GameWindow& window, std::unique_ptr<Playthrough>& playthrough, Importer& importer, EditorLink& link);
    ~EditorControl() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// As Debugger::ask(), and also "profile", "speed" with a "factor", and "rewind" with a "tick".
    std::string answer(const std::string& request);

    GameWindow* m_window;
    Debugger m_debugger;
    LiveProfile m_profile;
};

} // namespace kiln
