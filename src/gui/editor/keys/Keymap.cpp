#include "gui/editor/keys/Keymap.h"

#include "gui/editor/keys/KeymapTables.h"

#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>

namespace kiln {
namespace {

constexpr const char* keymapSetting = "keys/keymap";
constexpr const char* firstKeysProperty = "firstKeys";

/// Leaves out what names no key.
Keymap::Keys parseSequences(const QStringList& texts)
{
    Keymap::Keys keys;
    for (const QString& text : texts) {
        const QKeySequence key(text, QKeySequence::PortableText);
        if (key.count() == 1 && key[0] != Qt::Key_unknown)
            keys << key;
    }
    return keys;
}

/// `lower`, with `upper` in its place wherever that has an entry, and without the keys of `upper` elsewhere.
QHash<QString, Keymap::Keys> overlaid(QHash<QString, Keymap::Keys> lower, const QHash<QString, Keymap::Keys>& upper)
{
    Keymap::Keys taken;
    for (auto each = upper.begin(); each != upper.end(); ++each)
        taken += lower.contains(each.key()) ? each.value() : Keymap::Keys();
    for (auto each = lower.begin(); each != lower.end(); ++each) {
        for (const QKeySequence& key : qAsConst(taken))
            each->removeAll(key);
        *each = upper.value(each.key(), *each);
    }
    return lower;
}

} // namespace

Keymap::Keymap(QMainWindow& window) : QObject(&window), m_window(&window)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Keymap::apply);
    window.installEventFilter(this);
    window.menuBar()->installEventFilter(this);
    choose(QSettings().value(keymapSetting).toString());
}

void Keymap::choose(const QString& name)
{
    const QList<KeymapTable>& all = KeymapTable::all();
    const auto found = std::ranges::find(all, name, &KeymapTable::name);
    if (std::exchange(m_table, found == all.end() ? &all.front() : &*found))
        QSettings().setValue(keymapSetting, m_table->name);
    apply();
}

const ListedCommand* Keymap::holderOf(const QKeySequence& key) const
{
    const auto found = std::ranges::find_if(m_commands, [&key](const ListedCommand& command) {
        return command.action && command.action->shortcuts().contains(key);
    });
    return found == m_commands.end() ? nullptr : &*found;
}

void Keymap::bind(const QString& id, const Keys& keys)
{
    QHash<QString, Keys> own = userKeys();
    own.insert(id, {});
    own = overlaid(own, {{id, keys}});

    QSettings settings;
    settings.beginGroup(settingsGroup());
    for (auto each = own.cbegin(); each != own.cend(); ++each) {
        if (m_standard.contains(each.key()) && *each == standardKeys(each.key()))
            settings.remove(each.key());
        else
            settings.setValue(each.key(), QKeySequence::listToString(*each));
    }
    apply();
}

void Keymap::resetAll()
{
    QSettings().remove(settingsGroup());
    apply();
}

QString Keymap::retitled(QString toolTip, const QKeySequence& before, const QKeySequence& now)
{
    const bool isMarkup = toolTip.startsWith("<p");
    const auto bracketed = [isMarkup](const QKeySequence& key) {
        const QString text = '(' + key.toString(QKeySequence::NativeText) + ')';
        return isMarkup ? text.toHtmlEscaped() : text;
    };
    toolTip.remove(QRegularExpression(" +" + QRegularExpression::escape(bracketed(before))));
    static const QRegularExpression endOfLine("\n|</p>|$");
    return now.isEmpty() ? toolTip : toolTip.insert(toolTip.indexOf(endOfLine), "  " + bracketed(now));
}

bool Keymap::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ActionAdded)
        m_soon.start();
    return false;
}

void Keymap::gather()
{
    for (QMenu* menu : menusOf(*m_window))
        menu->installEventFilter(this);
    m_commands.clear();
    for (const ListedCommand& command : commandsOf(*m_window)) {
        // Such an entry is a recent file, and no command.
        if (!command.id.contains('/') && !command.id.contains(QDir::separator()))
            m_commands << command;
    }
    for (const KeymapTable& table : KeymapTable::all()) {
        for (auto each = table.keys.begin(); each != table.keys.end(); ++each) {
            if (std::ranges::find(qAsConst(m_commands), each.key(), &ListedCommand::id) != m_commands.cend())
                continue;
            if (auto* action = m_window->findChild<QAction*>(each.key()))
                m_commands.push_back({action, each.key(), {}});
        }
    }
}

void Keymap::findStandardKeys()
{
    QHash<QString, Keys> first;
    for (const ListedCommand& command : qAsConst(m_commands)) {
        if (!command.action->property(firstKeysProperty).isValid())
            command.action->setProperty(firstKeysProperty, QVariant::fromValue(command.action->shortcuts()));
        first.insert(command.id, command.action->property(firstKeysProperty).value<Keys>());
    }
    QHash<QString, Keys> listed;
    for (auto each = m_table->keys.begin(); each != m_table->keys.end(); ++each)
        listed.insert(each.key(), parseSequences(*each));
    m_standard = overlaid(first, listed);
}

void Keymap::apply()
{
    gather();
    findStandardKeys();
    const QHash<QString, Keys> inForce = overlaid(m_standard, userKeys());
    for (const ListedCommand& command : qAsConst(m_commands)) {
        QAction& action = *command.action;
        const Keys keys = inForce.value(command.id);
        if (keys == action.shortcuts())
            continue;
        action.setToolTip(retitled(action.toolTip(), action.shortcut(), keys.value(0)));
        action.setShortcuts(keys);
    }
    emit changed();
}

QString Keymap::settingsGroup() const
{
    return "keys/" + m_table->name;
}

QHash<QString, Keymap::Keys> Keymap::userKeys() const
{
    QSettings settings;
    settings.beginGroup(settingsGroup());
    QHash<QString, Keys> own;
    for (const QString& id : settings.childKeys()) {
        const QString text = settings.value(id).toString();
        // Text that names no key must not leave the command without one.
        if (const Keys keys = parseSequences(text.split("; ")); text.isEmpty() || !keys.isEmpty())
            own.insert(id, keys);
    }
    return own;
}

} // namespace kiln
