#include "gui/editor/shaders/ProgramTextWindow.h"

#include "core/base/Text.h"
#include "core/draw/ProgramCatalog.h"
#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QTabWidget>

namespace kiln {
namespace {

/// Goes on from the top when it has reached the end.
void findAfter(QPlainTextEdit& page, const QString& text, int position)
{
    QTextCursor found = page.document()->find(text, position);
    if (found.isNull())
        found = page.document()->find(text);
    if (!found.isNull()) {
        page.setTextCursor(found);
        page.centerCursor();
    }
}

} // namespace

ProgramTextWindow::ProgramTextWindow(const ProgramInfo& program, const std::vector<std::string>& texts, QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("GLSL of %1").arg(toQt(join(program.names, ", "))));
    resize(900, 700);

    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    for (std::size_t stage = 0; stage < std::min(texts.size(), program.stages.size()); ++stage) {
        auto* page = new QPlainTextEdit(toQt(texts[stage]));
        page->setReadOnly(true);
        page->setFont(theme::codeFont());
        page->setLineWrapMode(QPlainTextEdit::NoWrap);
        tabs->addTab(page, toQt(program.stages[stage]));
    }
    tabs->setCurrentIndex(tabs->count() - 1);

    QLineEdit* search = makeFilterField(tr("Find"));
    const auto find = [tabs, search](bool next) {
        if (auto* page = qobject_cast<QPlainTextEdit*>(tabs->currentWidget())) {
            const QTextCursor cursor = page->textCursor();
            findAfter(*page, search->text(), next ? cursor.selectionEnd() : cursor.selectionStart());
        }
    };
    connect(search, &QLineEdit::textEdited, this, [find] { find(false); });
    connect(search, &QLineEdit::returnPressed, this, [find] { find(true); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search, qOverload<>(&QWidget::setFocus));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    if (!program.fault.empty()) {
        QLabel* fault = makePlainLabel(toQt(program.fault), "error");
        fault->setWordWrap(true);
        layout->addWidget(fault);
    }
    layout->addWidget(tabs);
}

} // namespace kiln
