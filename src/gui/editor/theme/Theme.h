#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QApplication;

/// The editor's one look. theme/dark.qss names these colours as @window, @text and so on.
namespace kiln::theme {

inline constexpr QColor window{0x17, 0x19, 0x1d}; ///< Bars, and the gaps between panels.
inline constexpr QColor panel{0x21, 0x24, 0x2a};
inline constexpr QColor raised{0x2b, 0x2f, 0x37}; ///< Headers, buttons and menus.
inline constexpr QColor hover{0x37, 0x3c, 0x46};
inline constexpr QColor field{0x16, 0x18, 0x1c}; ///< Behind what can be typed or dragged.
inline constexpr QColor border{0x3b, 0x40, 0x4b};
inline constexpr QColor text{0xdd, 0xe1, 0xe8};
inline constexpr QColor dimText{0x9a, 0xa2, 0xb0};
inline constexpr QColor disabledText{0x60, 0x67, 0x74};
inline constexpr QColor accent{0x5b, 0x9d, 0xff};
inline constexpr QColor highlight{0x2c, 0x47, 0x70}; ///< Behind selected rows and text.
inline constexpr QColor selection{0xff, 0xa0, 0x3c}; ///< Around selected objects.
inline constexpr QColor playing{0x4c, 0xc9, 0x8a};
inline constexpr QColor warning{0xf0, 0xc0, 0x55};
inline constexpr QColor error{0xf4, 0x70, 0x70};
inline constexpr QColor axisX{0xf0, 0x5c, 0x68};
inline constexpr QColor axisY{0x8b, 0xd0, 0x4c};
inline constexpr QColor axisZ{0x4f, 0x9c, 0xf7};

/// X, Y and Z for 0, 1 and 2.
constexpr QColor axis(int index)
{
    return index == 0 ? axisX : index == 1 ? axisY : axisZ;
}

void apply(QApplication& application);

/// icons/NAME.svg, a line drawing on a 24 x 24 grid. Only its shape counts: it is drawn in `color`, and faintly while
/// disabled. One in the colour of text turns to the accent colour while checked. Null if there is no such file.
QIcon icon(const QString& name, const QColor& color = text);

QFont codeFont();

} // namespace kiln::theme
