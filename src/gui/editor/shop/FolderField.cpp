#include "gui/editor/shop/FolderField.h"

#include "gui/editor/QtText.h"
#include "gui/editor/widgets/FileDialog.h"

namespace kiln {

FolderField::FolderField(const QString& name, const QString& hint, std::filesystem::path project)
    : m_project(std::move(project))
{
    setObjectName(name);
    setPlaceholderText(hint);
    addBrowseButton(*this, tr("Choose a Folder"), {}, toQt(m_project));
}

std::string FolderField::place() const
{
    const QString typed = text().trimmed();
    return typed.isEmpty() || typed.contains("://") ? typed.toStdString()
                                                    : (m_project / toPath(typed)).lexically_normal().generic_string();
}

} // namespace kiln
