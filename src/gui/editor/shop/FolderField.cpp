#include "gui/editor/shop/FolderField.h"

#include "gui/editor/QtText.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/FileDialog.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace kiln {

FolderField::FolderField(const QString& name, const QString& hint, std::filesystem::path project)
    : m_line(new QLineEdit)
    , m_project(std::move(project))
{
    m_line->setObjectName(name);
    m_line->setPlaceholderText(hint);
    QToolButton* browse = makeIconButton("folder", tr("Choose a folder"));
    connect(browse, &QToolButton::clicked, this, [this] {
        const QStringList chosen =
            FileDialog(this, tr("Choose a Folder"), QFileDialog::Directory, toQt(m_project)).choose();
        if (!chosen.isEmpty())
            m_line->setText(chosen.front());
    });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_line, 1);
    layout->addWidget(browse);
}

std::string FolderField::place() const
{
    const QString typed = m_line->text().trimmed();
    return typed.isEmpty() || typed.contains("://") ? typed.toStdString()
                                                    : (m_project / toPath(typed)).lexically_normal().generic_string();
}

} // namespace kiln
