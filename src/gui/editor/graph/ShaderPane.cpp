#include "gui/editor/graph/ShaderPane.h"

#include "core/files/FileIo.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/Highlighting.h"
#include "gui/editor/graph/GraphModel.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace kiln {

ShaderPane::ShaderPane(GraphModel& model, Workspace& workspace)
    : m_model(&model)
    , m_workspace(&workspace)
    , m_text(new QPlainTextEdit)
    , m_copy(new QPushButton(tr("Copy")))
    , m_save(new QPushButton(tr("Save as .surface…")))
{
    m_text->setReadOnly(true);
    m_text->setFont(theme::codeFont());
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setPlaceholderText(tr("There is no shader while the graph has an error."));
    highlight(*m_text->document(), CodeKind::Stage);
    m_copy->setObjectName("copyShader");
    m_save->setObjectName("saveShader");

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_copy);
    buttons->addWidget(m_save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_text, 1);
    layout->addLayout(buttons);

    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_text->toPlainText()); });
    connect(m_save, &QPushButton::clicked, this, &ShaderPane::saveAs);
    connect(&model, &CanvasModel::changed, this, &ShaderPane::display);
    connect(&model, &CanvasModel::replaced, this, &ShaderPane::display);
}

void ShaderPane::showEvent(QShowEvent* /*event*/)
{
    display();
}

void ShaderPane::display()
{
    if (!isVisible())
        return;
    const std::optional<ShaderSource>& source = m_model->generated().source;
    m_copy->setEnabled(source.has_value());
    m_save->setEnabled(source.has_value());
    if (const QString text = source ? toQt(source->text) : QString(); text != m_text->toPlainText()) {
        const int scrolled = m_text->verticalScrollBar()->value();
        m_text->setPlainText(text);
        m_text->verticalScrollBar()->setValue(scrolled);
    }
}

void ShaderPane::saveAs()
{
    const std::string text = m_text->toPlainText().toStdString();
    const std::filesystem::path root = m_workspace->document().files().root();
    std::string graph = m_model->path();
    if (graph.starts_with(ProjectFiles::libraryPrefix))
        graph.erase(0, ProjectFiles::libraryPrefix.size());

    FileDialog dialog(window(), tr("Save as Surface Shader"), QFileDialog::AnyFile, toQt(root));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilter(tr("Surface shaders (*.surface)"));
    dialog.setDefaultSuffix("surface");
    dialog.selectFile(toQt((root / graph).replace_extension(".surface")));
    for (const QString& file : dialog.choose()) {
        if (const Result<> written = writeAtomically(toPath(file), text); !written)
            showFailure(window(), tr("The shader could not be saved."), written.error());
    }
}

} // namespace kiln
