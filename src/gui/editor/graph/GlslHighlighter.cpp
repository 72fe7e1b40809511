#include "gui/editor/graph/GlslHighlighter.h"

#include "gui/editor/theme/Theme.h"

#include <QRegularExpression>

namespace kiln {

void GlslHighlighter::highlightBlock(const QString& line)
{
    constexpr int inComment = 1;
    constexpr QColor keyword{0xc7, 0x92, 0xea};
    constexpr QColor comment{0x7c, 0x85, 0x94};
    // Later rules paint over earlier ones.
    static const std::pair<QRegularExpression, QColor> rules[] = {
        {QRegularExpression(R"(\b[A-Za-z_]\w*(?=\())"), {0x8c, 0xd4, 0xc8}},
        {QRegularExpression(R"((?<![\w.])(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)"), {0xf0, 0xb0, 0x78}},
        {QRegularExpression("\\b(void|bool|u?int|float|[biu]?vec[234]|mat[234]|sampler2D|Surface|Vertex)\\b"),
         theme::accent},
        {QRegularExpression("^\\s*#\\s*\\w+|\\b(uniform|varying|const|in|out|inout|struct|if|else|for|while|do|switch"
                            "|case|break|continue|return|discard|true|false)\\b"),
         keyword},
    };
    for (const auto& [pattern, color] : rules) {
        for (auto matches = pattern.globalMatch(line); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            setFormat(match.capturedStart(), match.capturedLength(), color);
        }
    }

    static const QRegularExpression comments("//.*|/\\*.*?(\\*/|(?<open>)$)");
    const QString opener = previousBlockState() == inComment ? "/*" : "";
    setCurrentBlockState(0);
    for (auto matches = comments.globalMatch(opener + line); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const int start = std::max(0, match.capturedStart() - opener.size());
        setFormat(start, match.capturedEnd() - opener.size() - start, comment);
        if (match.capturedStart("open") >= 0)
            setCurrentBlockState(inComment);
    }
}

} // namespace kiln
