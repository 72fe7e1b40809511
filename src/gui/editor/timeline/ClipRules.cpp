#include "gui/editor/timeline/ClipRules.h"

#include "core/base/Text.h"
#include "gui/editor/QtText.h"
#include "logic/syntax/Lexer.h"

#include <QRegularExpression>

namespace kiln {
namespace {

std::string logicTextOf(const SceneObject& object)
{
    return object.valueOf(ObjectKey::logic)->get<std::string>();
}

/// The first group of each match outside comments.
QStringList capturesIn(const SceneObject& object, const QRegularExpression& pattern)
{
    static const QRegularExpression comment(R"(^((?:[^"#\n]++|"[^"\n]*+")*+)#.*)", QRegularExpression::MultilineOption);
    const QString text = toQt(logicTextOf(object)).replace(comment, "\\1");
    QStringList found;
    for (QRegularExpressionMatchIterator matches = pattern.globalMatch(text); matches.hasNext();)
        found << matches.next().captured(1);
    return found;
}

int freeLayerOf(const SceneObject& object)
{
    static const QRegularExpression brick(R"(\b(Animation)\()");
    static const QRegularExpression layer(R"(\blayer:\s*(\d+))");
    int next = capturesIn(object, brick).isEmpty() ? 0 : 1;
    for (const QString& number : capturesIn(object, layer))
        next = std::max(next, std::min(number.toInt(), 254) + 1);
    return next;
}

} // namespace

StringList clipsPlayedBy(const SceneObject& object)
{
    static const QRegularExpression path(R"re("([^"\n]+\.clip)")re", QRegularExpression::CaseInsensitiveOption);
    StringList paths;
    for (const QString& each : capturesIn(object, path))
        paths.push_back(each.toStdString());
    return paths;
}

std::vector<ClipRule> ClipRule::all()
{
    return {
        {QObject::tr("Over and Over"), "Always()", "loop_end"},
        {QObject::tr("Back and Forth"), "Always()", "ping_pong"},
        {QObject::tr("Once, at the Start"), "Always()", "play"},
        {QObject::tr("While Space Is Held"), R"(Keyboard(key: "Space"))", "flipper"},
    };
}

Edit ClipRule::addTo(const SceneObject& object, const std::string& clip) const
{
    std::string text = logicTextOf(object);
    if (!text.empty() && !text.ends_with('\n'))
        text += '\n';
    const int layer = freeLayerOf(object);
    text += concat("when ", sensor, " -> Animation(clip: ", logic::quote(clip), ", mode: ", logic::quote(mode),
                   layer == 0 ? "" : concat(", layer: ", layer), ")\n");
    return SetField{object.id, ObjectKey::logic, std::move(text)};
}

} // namespace kiln
