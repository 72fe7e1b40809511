#pragma once

#include "core/interface/Elements.h"

#include <QHash>
#include <QObject>
#include <QVariant>

namespace kiln {

class Game;
class HudChannel;
class ObjectBridge;
class LiveObject;
class NetworkBridge;
class SettingsBridge;
class TaggedModel;

/// What QML knows as `game`. It serves one QML engine.
class GameBridge : public QObject {
    Q_OBJECT
    Q_PROPERTY(QObject* properties READ properties CONSTANT)
    Q_PROPERTY(QObject* settings READ settings CONSTANT)
    Q_PROPERTY(QObject* network READ network CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)
    Q_PROPERTY(QVariantMap theme READ theme NOTIFY themeChanged)

public:
    explicit GameBridge(HudChannel& channel);

    /// The first object with a name, in the main scene or else another.
    static LiveObject find(Game& game, const std::string& name);

    /// The game-wide ones.
    QObject* properties() const;
    QObject* settings() const;
    QObject* network() const;
    QString title() const;
    bool isPaused() const;
    void setPaused(bool paused);
    /// The fields of the first Theme component, or their defaults.
    const QVariantMap& theme() const { return m_theme; }

    /// The object that find() gives. It keeps its last values once that has ended, until there is another.
    Q_INVOKABLE QObject* object(const QString& name);
    Q_INVOKABLE QObject* tagged(const QString& tag);
    Q_INVOKABLE void send(const QString& subject, const QString& body = {});

    Q_INVOKABLE void goTo(const QString& scene);
    Q_INVOKABLE void restart();
    Q_INVOKABLE void quit();

    /// As if a gamepad or the keyboard had done it.
    Q_INVOKABLE void setAxis(const QString& axis, qreal value, int pad = 0);
    Q_INVOKABLE void setButton(const QString& control, bool down, int pad = 0);

    /// Passes the worlds' changes on to the bindings, after HudChannel::catchUp(). See ObjectBridge::update().
    bool update();

signals:
    void message(const QString& subject, const QString& body);
    void pressed(const QString& action);
    void pausedChanged();
    void themeChanged();

private:
    bool isPad(int pad) const;
    void updateTheme();

    HudChannel* m_channel;
    ObjectBridge* m_globals;
    SettingsBridge* m_settings;
    NetworkBridge* m_network;
    QHash<QString, ObjectBridge*> m_objects;
    QHash<QString, TaggedModel*> m_models;
    QVariantMap m_theme;
    HudTheme m_shownTheme;
};

} // namespace kiln
