#include "gui/editor/code/NewCode.h"

#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/project/FreePath.h"
#include "logic/BrickRegistry.h"
#include "script/types/Plugin.h"
#include "tools/scripting/CreateModules.h"

#include <QInputDialog>
#include <QMenu>

namespace kiln {
namespace {

struct CodeStarter {
    const char* title;
    const char* file; ///< In assets/starters. "Starter" in it stands for the name.
    const char* folder;
    const char* example;
};

constexpr std::array<CodeStarter, 6> codeStarters{{
    {QT_TR_NOOP("Script Component"), "component.py", "scripts", "Spinner"},
    {QT_TR_NOOP("Script That Edits the Scene"), "tool.py", "tools", "Ring"},
    {QT_TR_NOOP("Logic Set"), "starter.logic", "logic", "Turn"},
    {QT_TR_NOOP("Surface Shader"), "starter.surface", "shaders", "Stripes"},
    {QT_TR_NOOP("HUD"), "starter.qml", "ui", "Score"},
    {QT_TR_NOOP("Plugin"), "plugin.cpp", "plugins", "Rise"},
}};

/// "big door" as "BigDoor". Empty if the user cancels.
QString askForName(const CodeStarter& starter, QWidget* parent)
{
    QString prompt = Workspace::tr("Name:");
    for (QString typed = starter.example;;) {
        bool accepted = false;
        typed = QInputDialog::getText(parent, Workspace::tr("New %1").arg(Workspace::tr(starter.title)), prompt,
                                      QLineEdit::Normal, typed, &accepted);
        if (!accepted)
            return {};
        QString name;
        for (const QString& word : typed.split(QRegularExpression("[\\s_-]+"), Qt::SkipEmptyParts))
            name += word.at(0).toUpper() + word.mid(1);
        const std::string_view file = starter.file;
        if (!name.contains(QRegularExpression("^[A-Z][A-Za-z0-9]*$"))
            || QStringList{"None", "True", "False"}.contains(name))
            prompt = Workspace::tr("A name starts with a letter, and has only letters from a to z and digits:");
        else if (file == "component.py"
                     ? ComponentRegistry::instance().find(Name(name.toStdString())) != nullptr
                     : file == "plugin.cpp" && BrickRegistry::instance().find(BrickKind::Actuator, name.toStdString()))
            prompt = Workspace::tr("That name is in use. Choose another:");
        else
            return name;
    }
}

Name startCode(const CodeStarter& starter, Workspace& workspace, QWidget* parent)
{
    const QString name = askForName(starter, parent);
    const Result<std::string> text = readText(dataPath("assets/starters") / starter.file);
    if (!text)
        workspace.reportFailure(text.error());
    if (name.isEmpty() || !text)
        return {};
    const ProjectFiles files = workspace.document().files();
    const std::string ending = std::filesystem::path(starter.file).extension().generic_string();
    const std::string path =
        freePath(files, starter.folder,
                 QString(name).replace(QRegularExpression("(?<=[a-z])(?=[A-Z])"), "_").toStdString(), ending);
    // Trust would be for no code but the user's own.
    if (ending == ".cpp" && script::Plugin::findAll(files.root()).empty())
        workspace.setTrusted(true);
    if (createCode(files, path, toQt(*text).replace("Starter", name).toStdString(), workspace.diagnostics()).empty())
        return {};
    workspace.reloadAssets();
    emit workspace.codeRequested(toQt(path), 0);
    return name.toStdString();
}

} // namespace

void fillNewCodeMenu(QMenu& menu, Workspace& workspace)
{
    for (const CodeStarter& starter : codeStarters) {
        menu.addAction(Workspace::tr(starter.title) + "…", &menu,
                       [&] { startCode(starter, workspace, menu.parentWidget()->window()); })
            ->setObjectName(QString("new ") + starter.file);
    }
}

Name newScriptComponent(Workspace& workspace, QWidget* parent)
{
    const Name name = startCode(codeStarters.front(), workspace, parent);
    return !name.empty() && ComponentRegistry::instance().find(name) ? name : Name();
}

} // namespace kiln
