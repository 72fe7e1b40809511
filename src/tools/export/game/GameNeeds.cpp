#include "tools/export/game/GameNeeds.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "tools/export/Captures.h"
#include "tools/export/Needs.h"
#include "tools/export/Shipment.h"
#include "tools/export/game/GameFiles.h"
#include "tools/export/runtime/QmlModules.h"
#include "tools/references/Mention.h"

#include <QRegularExpression>

namespace kiln::shipping {
namespace {

void addNeedsOfText(const std::string& path, const std::string& bytes, Needs& needs)
{
    static const QRegularExpression components(R"(\b(Hud|Panel|Label|Bar|Image|Button|Menu)\b\s*[."'=\]])");
    static const QRegularExpression italics(R"(italic|<(i|em)>)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression family(R"re((?:\bfamily\s*:\s*["']|<family>)([^"'<\n]+))re");
    static const QRegularExpression quotedName(
        R"re((?:["']|font-family:\s*)([A-Z][\w -]{2,40}|serif|monospace)(?=\\?["';]))re");
    const QString text = QString::fromStdString(bytes);
    const bool isForm = lowerCase(path).ends_with(".ui");
    if (text.contains(components) || assetKindOf(path) == AssetKind::Qml)
        needs.parts.insert(RuntimePart::Interfaces);
    if (isForm)
        needs.parts.insert(RuntimePart::Forms);
    // Code can ask for an action at any time.
    needs.usesGamepads |= isProgramText(path);
    needs.usesItalics |= text.contains(italics);
    if (assetKindOf(path) != AssetKind::Qml && !path.ends_with(".js"))
        return;
    needs.qmlModules.merge(qmlImportsIn(bytes, path));
    needs.fontFamilies.merge(capturesIn(bytes, path, family));
    needs.quotedNames.merge(capturesIn(bytes, path, quotedName));
}

} // namespace

void addTextNeeds(const GameFiles& files, const Shipment& game, bool isServer, Needs& needs)
{
    needs.parts.insert(isServer ? RuntimePart::Server : RuntimePart::Player);
    for (const auto& [path, item] : game.items()) {
        const std::string ending = lowerCase(std::filesystem::path(path).extension().string());
        const auto file = files.all().find(path);
        if (ending == ".pd")
            needs.parts.insert(RuntimePart::Patches);
        if (isServer || file == files.all().end())
            continue;
        if (item.source == file->second.source && !file->second.isOnlyTheIcon(path))
            needs.pictureEndings.insert(ending);
        if (mayMentionFiles(path) && assetKindOf(path) != AssetKind::Model) {
            const Result<std::string> text = readText(file->second.source);
            addNeedsOfText(path, text ? *text : "", needs);
        }
    }
    if (needs.has(RuntimePart::Interfaces)) {
        needs.usesGamepads = true;
        needs.qmlModules.merge(qmlImportsBelow(dataPath("qml")));
    }
}

} // namespace kiln::shipping
