#include "gui/editor/widgets/Banner.h"

#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kiln {

Banner::Banner() : m_label(new ElidedLabel), m_row(new QHBoxLayout)
{
    setObjectName("banner");
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 5, 6, 5);
    column->addLayout(m_row);
    m_row->addWidget(m_label, 1);
    hide();
}

QPushButton* Banner::addButton(const QString& name, const QString& text)
{
    QPushButton* button = makeNamedButton(name, text);
    button->setFocusPolicy(Qt::TabFocus);
    m_row->addWidget(button);
    return button;
}

} // namespace kiln
