#include "gui/editor/widgets/Controls.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPointer>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace kiln {

QToolButton* makeIconButton(const QString& icon, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setIcon(theme::icon(icon, theme::dimText));
    button->setIconSize({16, 16});
    button->setToolTip(plainToolTip(toolTip));
    button->setAccessibleName(toolTip);
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QLabel* makePlainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QPushButton* makeNamedButton(const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QPushButton* makeLinkButton(const QString& text)
{
    auto* button = new QPushButton(plainMenuText(text));
    button->setProperty("role", "link");
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QLineEdit* makeNamedField(const QString& name, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

QLineEdit* makeFilterField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(theme::icon("search", theme::disabledText), QLineEdit::LeadingPosition);
    return field;
}

void setStyleFlag(QWidget& widget, const char* name, bool on)
{
    if (widget.property(name).toBool() == on)
        return;
    widget.setProperty(name, on);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

void paintFieldBox(QPainter& painter, const QWidget& widget, const QColor& fill)
{
    constexpr qreal radius = 3.5;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(widget.hasFocus() ? theme::accent : widget.underMouse() ? theme::border : fill);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void commitTyping()
{
    // Fields apply their text when they lose the focus.
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (!focused)
        return;
    focused->clearFocus();
    if (focused && focused->isVisible())
        focused->setFocus(Qt::OtherFocusReason);
}

} // namespace kiln
