#pragma once

#include "game/debug/Debugger.h"
#include "gui/player/debug/LiveProfile.h"
#include "gui/player/debug/TrafficMeter.h"
#include "link/EditorWindow.h"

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
    EditorControl(GameWindow& window, std::unique_ptr<Playthrough>& playthrough, Importer& importer, EditorLink& link,
                  PlaySeat seat);
    ~EditorControl() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// As Debugger::ask(), whose "state" gains "isShared" and "wasShared", and also:
    ///
    ///     profile  nothing. The answer is a LiveProfile's, with a TrafficMeter's as "network"
    ///     speed    "factor". It waits while the game is shared
    ///     rewind   "tick". The answer has "refused" if the game has been shared
    ///     hosting  nothing. The answer has the "address", unless it does not host, and the "most" players
    ///     line     "delay", "jitter" and "loss", as in net::Conditions
    nlohmann::json answer(const nlohmann::json& request);
    nlohmann::json rewind(std::uint64_t tick);
    bool obeyKey(int key, bool isRepeat);
    void followSharing();
    Game& game() const { return m_debugger.playthrough().game(); }

    GameWindow* m_window;
    EditorLink* m_link;
    bool m_isOneOfSeveral;
    Debugger m_debugger;
    LiveProfile m_profile;
    TrafficMeter m_traffic;
    double m_speed = 1.0;
    bool m_isShared = false; ///< Or on its way there.
    bool m_wasShared = false;
};

} // namespace kiln
