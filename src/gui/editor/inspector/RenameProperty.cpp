#include "gui/editor/inspector/RenameProperty.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/project/FindFiles.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "tools/references/Renaming.h"

#include <QInputDialog>

namespace kiln {

void askToRenameProperty(Workspace& workspace, Name property, QWidget* window)
{
    const QString name = QInputDialog::getText(window, Workspace::tr("Rename Property"),
                                               Workspace::tr("Its new name, in all scenes, prefabs and logic."),
                                               QLineEdit::Normal, toQt(property))
                             .trimmed();
    if (name.isEmpty() || name == toQt(property))
        return;
    const Document& document = workspace.document();
    const Result<Renaming> renaming =
        Renaming::ofProperty(document, listFiles(document.files().root()), property.text(), name.toStdString());
    if (!renaming)
        return showFailure(window, Workspace::tr("The property was not renamed."), renaming.error());
    workspace.apply(Workspace::tr("Rename Property"), renaming->edits);
    for (const Error& place : renaming->leftOver)
        emit workspace.reported({Severity::Warning, place.location, place.message});
}

} // namespace kiln
