#pragma once

#include <QSyntaxHighlighter>

namespace kiln {

/// Colours the keywords, types, numbers, calls, directives and comments of GLSL.
class GlslHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace kiln
