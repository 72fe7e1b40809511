#include "gui/editor/code/complete/WordSuggestions.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace kiln {
namespace {

const Suggestions& wordsOf(const QString& section)
{
    static QHash<QString, Suggestions> sections = [] {
        QFile file(":/code/complete/words.txt");
        file.open(QIODevice::ReadOnly);
        QHash<QString, Suggestions> read;
        QString name;
        for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
            const QString declaration = line.section('|', 0, 0).trimmed();
            if (line.startsWith('[')) {
                name = line.mid(1, line.size() - 2);
            } else if (line.contains('|')) {
                read[name].push_back(
                    {declaration.section('(', 0, 0).section(' ', -1), declaration, line.section('|', 1).trimmed()});
            } else if (!line.startsWith('#')) {
                for (const QString& word : line.split(' '))
                    read[name].push_back({word, "keyword"});
            }
        }
        return read;
    }();
    return sections[section];
}

/// `owner` is the name before a dot, if there is one.
QStringList sectionsFor(CodeKind kind, const QString& text, const std::optional<QString>& owner)
{
    if (kind == CodeKind::Qml)
        return {owner ? "qml." + *owner : "qml"};
    if (kind != CodeKind::Surface && kind != CodeKind::Stage)
        return {};
    if (!owner)
        return kind == CodeKind::Surface ? QStringList{"surface", "glsl"} : QStringList{"stage", "filter", "glsl"};
    const QString type = QRegularExpression("\\b(Surface|Vertex)\\s+" + *owner + "\\b").match(text).captured(1);
    return {"surface." + (type.isEmpty() ? *owner : type)};
}

} // namespace

Suggestions suggestWords(CodeKind kind, const QString& text, int position)
{
    const QString line = text.left(position).section('\n', -1);
    static const QRegularExpression unfit(R"(//|"$|(?<![\w.])\d+\.\w*$)");
    if (line.contains(unfit) || line.count('"') % 2 == 1)
        return {};
    const QRegularExpressionMatch member = QRegularExpression(R"((\w*)(\[[^\]]*\])?\.\w*$)").match(line);
    Suggestions known;
    for (const QString& section :
         sectionsFor(kind, text, member.hasMatch() ? std::optional(member.captured(1)) : std::nullopt))
        known.insert(known.end(), wordsOf(section).begin(), wordsOf(section).end());
    if (member.hasMatch() && (!known.empty() || kind == CodeKind::Surface || kind == CodeKind::Stage))
        return known;

    // A name's first line is most likely its declaration, and the comment there its documentation.
    Suggestions own;
    QSet<QString> seen;
    for (const Suggestion& each : known)
        seen << each.text;
    static const QRegularExpression names(R"(//.*|"[^"\n]*"|(?<![\w.])([A-Za-z_]\w+))");
    for (auto each = names.globalMatch(text); each.hasNext();) {
        const QRegularExpressionMatch match = each.next();
        const QString name = match.captured(1);
        if (name.isEmpty() || seen.contains(name)
            || (match.capturedStart() <= position && position <= match.capturedEnd()))
            continue;
        seen << name;
        const int start = text.lastIndexOf('\n', match.capturedStart()) + 1;
        const QString first = text.mid(start, std::min(200, text.indexOf('\n', start) - start));
        own.push_back({name, first.section("//", 0, 0).simplified(), first.section("//", 1).trimmed()});
    }
    own.insert(own.end(), known.begin(), known.end());
    return own;
}

} // namespace kiln
