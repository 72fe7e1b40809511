#pragma once

#include "gui/editor/keys/CommandList.h"

#include <QTimer>

namespace kiln {

struct KeymapTable;

/// Gives the window's commands their keys, and keeps their tooltips in step.
///
/// A command has the keys that the user gave it, or else those of the chosen KeymapTable, or else those that it was
/// made with. It loses any that a command has by one of the earlier reasons. The user's keys are kept for each table.
class Keymap : public QObject {
    Q_OBJECT

public:
    using Keys = QList<QKeySequence>;

    /// Commands that are added to the menus later are taken up too.
    explicit Keymap(QMainWindow& window);

    const KeymapTable& table() const { return *m_table; }
    /// An unknown name gives the first table.
    void choose(const QString& name);

    const QList<ListedCommand>& commands() const { return m_commands; }
    /// Null if no command has the key.
    const ListedCommand* holderOf(const QKeySequence& key) const;
    /// What a command has while the user has changed nothing.
    Keys standardKeys(const QString& id) const { return m_standard.value(id); }

    /// Other commands lose these keys.
    void bind(const QString& id, const Keys& keys);
    void resetAll();

    /// Puts `now` in the place of `before` in a tooltip such as "Save  (Ctrl+S)". Either may be empty.
    static QString retitled(QString toolTip, const QKeySequence& before, const QKeySequence& now);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void gather();
    void findStandardKeys();
    void apply();
    QString settingsGroup() const;
    QHash<QString, Keys> userKeys() const;

    QMainWindow* m_window;
    const KeymapTable* m_table = nullptr;
    QList<ListedCommand> m_commands;
    QHash<QString, Keys> m_standard;
    QTimer m_soon;
};

} // namespace kiln
