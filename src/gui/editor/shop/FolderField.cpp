#include "gui/editor/shop/FolderField.h"

#include "core/base/Address.h"
#include "gui/editor/QtText.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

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
    const std::filesystem::path folder = (m_project / toPath(typed)).lexically_normal();
    // HOST:PORT stays as it is, to be told that it lacks its http://.
    const Result<Address> server = Address::parse(typed.section('/', 0, 0).toStdString(), Address::Use::Connect);
    std::error_code ignored;
    const bool isAddress = typed.contains("://") || (server && server->port && !exists(folder, ignored));
    return typed.isEmpty() || isAddress ? typed.toStdString() : folder.generic_string();
}

} // namespace kiln
