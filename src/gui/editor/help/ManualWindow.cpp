#include "gui/editor/help/ManualWindow.h"

#include "gui/editor/help/ManualView.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QToolBar>

namespace kiln {

void ManualWindow::showFor(QWidget& editor, const QString& page)
{
    auto* window = dynamic_cast<ManualWindow*>(editor.findChild<QWidget*>("manual", Qt::FindDirectChildrenOnly));
    if (!window)
        window = new ManualWindow(editor);
    window->show();
    window->raise();
    window->activateWindow();
    window->m_view->showPage(page);
}

ManualWindow::ManualWindow(QWidget& editor) : QWidget(&editor, Qt::Window), m_view(new ManualView)
{
    setObjectName("manual");
    setWindowTitle(tr("Kiln Manual"));
    resize(QSize(ManualView::pictureWidth + 90, 860).boundedTo(editor.screen()->availableSize() * 0.9));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(m_view, 1);
    m_view->setFocus();
    connect(new QShortcut(QKeySequence::Close, this), &QShortcut::activated, this, &QWidget::close);
}

QWidget* ManualWindow::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    QAction* back = bar->addAction(theme::icon("chevron-left"), tr("Back"), m_view, &QTextBrowser::backward);
    QAction* forward = bar->addAction(theme::icon("chevron-right"), tr("Forward"), m_view, &QTextBrowser::forward);
    back->setEnabled(false);
    forward->setEnabled(false);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_view, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    bar->addAction(tr("Contents"), this, [this] { m_view->showPage(contentsPage); });
    bar->addSeparator();

    QLineEdit* field = makeFilterField(tr("Find in this page"));
    bar->addWidget(field);
    connect(field, &QLineEdit::returnPressed, this, [this, field] { findNext(*field); });
    connect(field, &QLineEdit::textChanged, field, [field] { setInvalid(*field, false); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, field, [field] {
        field->setFocus();
        field->selectAll();
    });
    return bar;
}

void ManualWindow::findNext(QLineEdit& field)
{
    QTextCursor found = m_view->document()->find(field.text(), m_view->textCursor());
    if (found.isNull())
        found = m_view->document()->find(field.text());
    setInvalid(field, found.isNull());
    if (!found.isNull())
        m_view->setTextCursor(found);
}

} // namespace kiln
