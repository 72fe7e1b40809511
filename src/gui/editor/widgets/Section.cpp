#include "gui/editor/widgets/Section.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace kiln {

Section::Section(const QString& title, const QIcon& icon, bool startsOpen)
    : m_title(new QPushButton(icon, plainMenuText(icon.isNull() ? title : ' ' + title)))
    , m_arrow(makeIconButton("chevron-down", {}))
    , m_body(new QWidget)
{
    const bool nested = icon.isNull();
    setObjectName(title);
    m_arrow->setIconSize({12, 12});
    m_title->setObjectName("sectionTitle");
    m_title->setIconSize({16, 16});
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_title->setFocusPolicy(Qt::TabFocus);

    auto* header = new QFrame;
    header->setObjectName(nested ? "subsectionHeader" : "sectionHeader");
    m_header = new QHBoxLayout(header);
    m_header->setContentsMargins(2, 1, 2, 1);
    m_header->setSpacing(0);
    m_header->addWidget(m_arrow);
    m_header->addWidget(m_title, 1);

    auto* rows = new QVBoxLayout(m_body);
    rows->setContentsMargins(0, nested ? 2 : 6, 0, nested ? 0 : 4);
    rows->setSpacing(4);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(m_body);

    const QString setting = "openSections/" + title;
    setOpen(QSettings().value(setting, startsOpen).toBool());
    for (QAbstractButton* button : std::array<QAbstractButton*, 2>{m_arrow, m_title}) {
        connect(button, &QAbstractButton::clicked, this, [this, setting] {
            setOpen(m_body->isHidden());
            QSettings().setValue(setting, !m_body->isHidden());
        });
    }
}

void Section::addRow(QWidget* row)
{
    m_body->layout()->addWidget(row);
}

void Section::addHeaderButton(QToolButton* button)
{
    button->setIconSize({14, 14});
    m_header->addWidget(button);
}

void Section::setHeaderToolTip(const QString& text)
{
    m_title->setToolTip(plainToolTip(text));
}

void Section::setOpen(bool open)
{
    m_body->setHidden(!open);
    m_arrow->setIcon(theme::icon(open ? "chevron-down" : "chevron-right", theme::dimText));
}

} // namespace kiln
