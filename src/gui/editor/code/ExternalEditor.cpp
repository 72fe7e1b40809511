#include "gui/editor/code/ExternalEditor.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QProcess>
#include <QSettings>
#include <QUrl>

namespace kiln {
namespace {

constexpr const char* editorSetting = "externalEditor";

} // namespace

void openInExternalEditor(Workspace& workspace, const std::filesystem::path& file, int line)
{
    const std::string path = workspace.document().files().relative(file);
    const QString command = QSettings().value(editorSetting).toString();
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty()) {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(file))))
            workspace.reportFailure(
                {{path}, "the system has no program for this file; name one with Edit ▸ Choose My Editor"});
        return;
    }
    if (!command.contains("%f"))
        words << "%f";
    // The path goes in last and whole, so that nothing in it is read as a part of the command.
    for (QString& word : words)
        word.replace("%l", QString::number(line)).replace("%f", toQt(file));
    const QString program = words.takeFirst();
    if (!QProcess::startDetached(program, words))
        workspace.reportFailure(
            {{path}, "'" + program.toStdString() + "' could not be started; change it with Edit ▸ Choose My Editor"});
}

void chooseExternalEditor(QWidget* parent)
{
    bool accepted = false;
    const QString command =
        QInputDialog::getText(parent, Workspace::tr("My Editor"),
                              Workspace::tr("The command that opens the file %f at the line %l, such as\ncode --goto "
                                            "%f:%l\n\nWith none, the system chooses."),
                              QLineEdit::Normal, QSettings().value(editorSetting).toString(), &accepted);
    if (accepted)
        QSettings().setValue(editorSetting, command.trimmed());
}

} // namespace kiln
