#include "gui/editor/DisplayName.h"

#include "gui/editor/QtText.h"

#include <QRegularExpression>
#include <QStringList>

namespace kiln {

QString displayName(Name name)
{
    static const QRegularExpression wordBreak("_|(?<=\\p{Ll})(?=\\p{Lu})");
    QStringList words = toQt(name).split(wordBreak, Qt::SkipEmptyParts);
    static const QStringList initialisms{"2d", "3d", "fov", "hud", "pbr", "uv"};
    for (QString& word : words)
        word = initialisms.contains(word, Qt::CaseInsensitive) ? word.toUpper() : word.at(0).toUpper() + word.mid(1);
    return words.join(' ');
}

} // namespace kiln
