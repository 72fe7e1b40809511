#include "gui/editor/widgets/Banner.h"

#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kiln {

Banner::Banner() : m_label(new ElidedLabel)
{
    setObjectName("banner");
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 6, 5);
    row->addWidget(m_label, 1);
    hide();
}

QPushButton* Banner::addButton(const QString& name, const QString& text)
{
    QPushButton* button = makeNamedButton(name, text);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    return button;
}

} // namespace kiln
