#include "gui/editor/widgets/Dock.h"

#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace kiln {

Dock::Dock(const QString& name, const QString& title, QWidget* content, QWidget* window) : QDockWidget(title, window)
{
    setObjectName(name);
    setWidget(content);

    QToolButton* closer = makeIconButton("close", tr("Close"));
    closer->setIconSize({14, 14});
    connect(closer, &QToolButton::clicked, this, &QWidget::close);

    auto* bar = new QFrame;
    bar->setObjectName("dockTitle");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(12, 5, 6, 5);
    layout->addWidget(makePlainLabel(title), 1);
    layout->addWidget(closer);
    setTitleBarWidget(bar);
}

void Dock::addToTitle(QWidget* tools)
{
    auto* layout = static_cast<QBoxLayout*>(titleBarWidget()->layout());
    layout->setStretch(0, 0);
    layout->insertWidget(1, tools, 1);
}

} // namespace kiln
