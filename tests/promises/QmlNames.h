#pragma once

#include "core/base/Diagnostics.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "gui/player/bridge/GameBridge.h"
#include "gui/player/bridge/NetworkBridge.h"
#include "gui/player/bridge/SettingsBridge.h"
#include "gui/player/bridge/TaggedModel.h"
#include "gui/player/hud/QmlLoader.h"
#include "promises/RegisteredNames.h"
#include "support/TempFolder.h"

#include <QMetaProperty>
#include <QQmlComponent>

namespace kiln::test {

/// Those that Kiln adds to Qt's, but for the signals that only tell of a property.
inline void addMembers(Names& names, const std::string& type, const QMetaObject& meta)
{
    names.insert("qml " + type);
    const QMetaObject* base = &meta;
    while (QString(base->className()).contains(QRegExp("_QML|^kiln::")))
        base = base->superClass();
    for (int index = base->propertyCount(); index < meta.propertyCount(); ++index)
        names.insert(concat("qml ", type, '.', meta.property(index).name()));
    for (int index = base->methodCount(); index < meta.methodCount(); ++index) {
        const QMetaMethod method = meta.method(index);
        if (method.access() == QMetaMethod::Public && !method.name().endsWith("Changed"))
            names.insert(concat("qml ", type, '.', method.name().toStdString(), "()"));
    }
}

/// What a HUD sees: `game`, and one of each type of Kiln.Controls, made by a real engine.
inline Names qmlNames()
{
    Names names;
    addMembers(names, "game", GameBridge::staticMetaObject);
    addMembers(names, "game.network", NetworkBridge::staticMetaObject);
    addMembers(names, "game.settings", SettingsBridge::staticMetaObject);
    addMembers(names, "game.tagged()", TaggedModel::staticMetaObject);

    const TempFolder project;
    Diagnostics unheard; // There is no game for their bindings.
    QmlLoader loader(ProjectFiles(project.path()), unheard, QmlLoader::Plugins::Refuse);
    const QString types = QString::fromStdString(*readText(dataPath("qml") / "Kiln/Controls/qmldir"));
    const QRegularExpression entry(R"(^(singleton )?(\w+) \d)", QRegularExpression::MultilineOption);
    for (auto matches = entry.globalMatch(types); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        QQmlComponent component(&loader.engine());
        component.setData("import QtQml 2.15; import Kiln.Controls 1.0; QtObject { property QtObject it: "
                              + match.captured(2).toUtf8() + (match.capturedLength(1) > 0 ? " }" : " {} }"),
                          {});
        if (const std::unique_ptr<QObject> holder(component.create()); holder)
            addMembers(names, match.captured(2).toStdString(), *holder->property("it").value<QObject*>()->metaObject());
    }
    return names;
}

} // namespace kiln::test
