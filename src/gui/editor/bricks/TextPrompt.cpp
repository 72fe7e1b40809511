#include "gui/editor/bricks/TextPrompt.h"

#include "gui/editor/QtText.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>

namespace kiln {

TextPrompt::TextPrompt(QWidget* parent, QPoint global, const QString& question, const QString& text, Take take)
    : QFrame(parent, Qt::Popup)
    , m_line(new QLineEdit(text))
    , m_refusal(makePlainLabel({}, "error"))
    , m_take(std::move(take))
{
    setObjectName("addList"); // For the same look.
    setAttribute(Qt::WA_DeleteOnClose);
    setFixedWidth(360);
    m_refusal->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(makePlainLabel(question, "dim"));
    layout->addWidget(m_line);
    layout->addWidget(m_refusal);
    m_refusal->hide();
    connect(m_line, &QLineEdit::returnPressed, this, &TextPrompt::submit);

    adjustSize();
    const QRect desktop = parent->screen()->availableGeometry();
    move(std::max(desktop.left(), std::min(global.x(), desktop.right() - width())),
         std::max(desktop.top(), std::min(global.y(), desktop.bottom() - 2 * height())));
    show();
    m_line->selectAll();
    m_line->setFocus();
}

void TextPrompt::submit()
{
    const Result<> taken = m_take(m_line->text().trimmed());
    if (taken) {
        close();
        return;
    }
    m_refusal->setText(toQt(taken.error().message));
    m_refusal->show();
    m_line->deselect();
    adjustSize();
}

} // namespace kiln
