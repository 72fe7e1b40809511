#pragma once

#include <QString>

class QColor;
class QLabel;
class QLineEdit;
class QPainter;
class QPushButton;
class QToolButton;
class QWidget;

// Small controls in the theme's manner.

namespace kiln {

QToolButton* makeIconButton(const QString& icon, const QString& toolTip);
/// Never reads its text as markup. `role` is "dim", "warning", "error" or empty.
QLabel* makePlainLabel(const QString& text, const char* role = "");
/// `name` is its objectName(). In a dialog, having the focus does not make it the default.
QPushButton* makeNamedButton(const QString& name, const QString& text);
QPushButton* makeLinkButton(const QString& text);
QLineEdit* makeNamedField(const QString& name, const QString& placeholder = {});
QLineEdit* makeFilterField(const QString& placeholder);

/// Sets a property that the style sheet selects by.
void setStyleFlag(QWidget& widget, const char* name, bool on);
inline void setInvalid(QWidget& field, bool invalid)
{
    setStyleFlag(field, "invalid", invalid);
}

/// Fills a widget with the rounded box of a text field, outlined while it is hovered or focused.
void paintFieldBox(QPainter& painter, const QWidget& widget, const QColor& fill);

/// Makes the field that has the keyboard apply what has been typed into it.
void commitTyping();

} // namespace kiln
