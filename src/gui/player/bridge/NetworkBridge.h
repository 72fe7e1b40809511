#pragma once

#include "gui/player/bridge/FoundGames.h"

#include <QObject>
#include <QVariant>

#include <map>

namespace kiln {

class HudChannel;
class ObjectBridge;

namespace net {
struct Happening;
}

/// What QML knows as `game.network`: this machine's part in a shared game.
class NetworkBridge : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString state READ state NOTIFY stateChanged)
    Q_PROPERTY(bool isHost READ isHost NOTIFY stateChanged)
    Q_PROPERTY(int me READ me NOTIFY stateChanged)
    Q_PROPERTY(QString address READ address NOTIFY stateChanged)
    Q_PROPERTY(QStringList addresses READ addresses NOTIFY stateChanged)
    Q_PROPERTY(QVariantList players READ players NOTIFY playersChanged)
    Q_PROPERTY(QString error READ error NOTIFY errorChanged)
    Q_PROPERTY(bool searching READ isSearching WRITE setSearching NOTIFY searchingChanged)
    Q_PROPERTY(QVariantList games READ games NOTIFY gamesChanged)

public:
    NetworkBridge(HudChannel& channel, QObject* parent);

    QString state() const;
    /// False only on a guest's machine, as with `is_host()` in logic.
    bool isHost() const { return m_state != "joined"; }
    int me() const { return m_me; }
    QString address() const { return QString::fromStdString(m_address); }
    /// Those at which others can join, while it hosts.
    QStringList addresses() const;
    const QVariantList& players() const { return m_players; }
    QString error() const { return QString::fromStdString(m_error); }
    Q_INVOKABLE void clearError();

    bool isSearching() const { return m_isSearching; }
    void setSearching(bool searching);
    const QVariantList& games() const { return m_games; }

    // An address is often typed by the player, so a malformed one goes to error(), and does not throw.
    Q_INVOKABLE void host(const QVariantMap& options = {});
    Q_INVOKABLE void join(const QString& address, const QVariantMap& options = {});
    Q_INVOKABLE void leave();
    Q_INVOKABLE void kick(int player, const QString& reason = {});
    /// `to` is "host", "all" or a player's number.
    Q_INVOKABLE void send(const QString& subject, const QString& body = {}, const QVariant& to = {});

    Q_INVOKABLE bool isMine(QObject* object) const;
    /// Null while that player has none.
    Q_INVOKABLE QObject* objectOf(int player);

    /// See GameBridge::update(). It also returns true if objectOf() has another answer than before.
    bool update();

signals:
    void joined(int player, const QString& name);
    void left(int player, const QString& name);
    void received(const QString& subject, const QString& body, int player);

    void stateChanged();
    void playersChanged();
    void errorChanged();
    void searchingChanged();
    void gamesChanged();

private:
    struct Avatar {
        ObjectBridge* bridge = nullptr;
        bool isThere = false;
    };

    net::Session& session() const;
    void request(bool hosts, const QVariantMap& options);
    void tell(const net::Happening& happening);
    void updateState();
    void updatePlayers();
    void updateError();
    bool updateAvatar(int player, Avatar& avatar) const;

    HudChannel* m_channel;
    std::string_view m_state;
    int m_me = 0;
    std::string m_address;
    std::string m_error;
    std::map<int, std::string> m_names;
    QVariantList m_players;
    std::map<int, Avatar> m_avatars; ///< Of the players that objectOf() was asked about.
    bool m_isSearching = false;
    std::optional<FoundGames> m_found;
    QVariantList m_games;
};

} // namespace kiln
