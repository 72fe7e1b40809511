#pragma once

#include "core/input/InputEvent.h"
#include "gui/player/text/Translations.h"

#include <QObject>

namespace kiln {

class Game;
class Playthrough;
class LiveObject;

namespace net {
struct Happening;
}

/// The line between a game and all its interfaces. It outlives them, and their QML engines.
class HudChannel : public QObject {
    Q_OBJECT

public:
    /// Is given what a player pressed, or nothing for Escape.
    using Listener = std::function<void(std::optional<Control>)>;

    /// A muted channel passes nothing on to the game.
    HudChannel(Playthrough& playthrough, bool isMuted);

    Playthrough& playthrough() const { return *m_playthrough; }
    Game& game() const;
    Translations& translations() { return m_translations; }
    bool isMuted() const { return m_isMuted; }

    /// Has the ChangeStamps of every running scene catch up.
    void catchUp() const;
    /// Emits the messages and the network's happenings of the last tick, unless it has done so.
    void tellNews();

    void post(const InputEvent& event);
    /// Returns the value as it was written.
    Result<Value> write(const LiveObject& object, FieldKey key, const QVariant& value);

    /// Whether an interface has asked for a pause, apart from open menus.
    bool wantsPause() const { return m_wantsPause; }
    void setWantsPause(bool wanted);

    /// The session's, or else what an interface has put in its place since a game last started or stopped.
    const std::string& networkError() const;
    void setNetworkError(std::string text);

    /// The next control that is pressed goes to this, and nowhere else.
    void listen(Listener listener) { m_listener = std::move(listener); }
    bool isListening() const { return m_listener != nullptr; }
    void tellListener(std::optional<Control> control) { std::exchange(m_listener, {})(control); }

signals:
    void message(const QString& subject, const QString& body);
    void pressed(const QString& action);
    void happened(const kiln::net::Happening& happening);
    void networkErrorChanged();
    void pausedChanged();
    void settingsChanged();
    void languageChanged();

private:
    Playthrough* m_playthrough;
    Translations m_translations;
    bool m_isMuted;
    bool m_wantsPause = false;
    bool m_wasHeld = false;
    std::uint64_t m_toldTick = 0;
    std::optional<std::string> m_networkError;
    Listener m_listener;
};

/// Throws in the script that has called into `object`, or else reports.
void refuse(const QObject& object, const HudChannel& channel, const std::string& fault);

} // namespace kiln
