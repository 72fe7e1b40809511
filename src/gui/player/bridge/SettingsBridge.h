#pragma once

#include "core/input/Control.h"

#include <QObject>
#include <QVariant>

namespace kiln {

class HudChannel;
class Preferences;

/// What QML knows as `game.settings`: the player's choices, which are kept between runs.
class SettingsBridge : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool fullscreen READ fullscreen WRITE setFullscreen NOTIFY changed)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(QStringList languages READ languages CONSTANT)
    Q_PROPERTY(QVariantMap volumes READ volumes NOTIFY changed)
    Q_PROPERTY(QStringList actions READ actions CONSTANT)
    Q_PROPERTY(QStringList ownActions READ ownActions CONSTANT)
    Q_PROPERTY(QVariantMap keys READ keys NOTIFY changed)
    Q_PROPERTY(QVariantMap padControls READ padControls NOTIFY changed)
    Q_PROPERTY(QString rebinding READ rebinding NOTIFY changed)
    Q_PROPERTY(QVariantMap values READ values NOTIFY changed)

public:
    SettingsBridge(HudChannel& channel, QObject* parent);
    ~SettingsBridge() override;

    bool fullscreen() const;
    void setFullscreen(bool fullscreen);

    QString language() const;
    void setLanguage(const QString& code);
    QStringList languages() const;
    /// In that language, such as "Deutsch".
    Q_INVOKABLE static QString languageName(const QString& code);

    /// By bus. It always has "master", "music" and "effects".
    QVariantMap volumes() const;
    Q_INVOKABLE void setVolume(const QString& bus, qreal level);

    QStringList actions() const;
    /// Those that the project has added.
    QStringList ownActions() const;
    /// By action, the label of its first key or mouse button, and that of its first control on a gamepad.
    QVariantMap keys() const { return labels(false); }
    QVariantMap padControls() const { return labels(true); }
    /// The action that waits for a control, if any.
    const QString& rebinding() const { return m_rebinding; }
    /// Has the next control that is pressed replace the action's first on that device. Another action that has it
    /// gets the replaced one.
    Q_INVOKABLE void rebind(const QString& action);
    Q_INVOKABLE void resetBindings();

    /// The game's own.
    QVariantMap values() const;
    Q_INVOKABLE void setValue(const QString& name, const QVariant& value);

signals:
    void changed();

private:
    Preferences& preferences() const;
    QVariantMap labels(bool onPad) const;
    void give(const std::string& action, Control control);

    HudChannel* m_channel;
    QString m_rebinding;
};

} // namespace kiln
