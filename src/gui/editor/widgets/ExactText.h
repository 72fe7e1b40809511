#pragma once

#include <QTextDocument>

namespace kiln {

/// As it was typed. QTextDocument::toPlainText() replaces no-break spaces.
inline QString exactText(const QTextDocument& document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

} // namespace kiln
