#pragma once

#include "tools/export/Needs.h"

#include <QRegularExpression>

namespace kiln::shipping {

/// What the first group of a pattern captures in a file's text, each with its first line.
inline Needs::Names capturesIn(const std::string& bytes, const std::string& file, const QRegularExpression& pattern)
{
    const QString text = QString::fromStdString(bytes);
    Needs::Names names;
    Location place{file, 1};
    int counted = 0;
    for (auto matches = pattern.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        place.line += text.midRef(counted, match.capturedStart(1) - counted).count('\n');
        counted = match.capturedStart(1);
        names.emplace(match.captured(1).toStdString(), place);
    }
    return names;
}

} // namespace kiln::shipping
