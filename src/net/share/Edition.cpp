#include "net/share/Edition.h"

#include "core/base/Text.h"
#include "game/Game.h"
#include "net/share/Digest.h"

#include <algorithm>

namespace kiln::net {
namespace {

/// Scenes and logic both quote the files that they name.
void addMentions(std::string_view text, const ProjectFiles& files, StringList& paths)
{
    for (const char quote : {'"', '\''}) {
        for (const std::string_view piece : split(text, quote)) {
            const bool isRules = piece.ends_with(".scene") || piece.ends_with(".prefab") || piece.ends_with(".logic");
            if (isRules && piece.size() < 256 && std::ranges::count(paths, files.identify(piece)) == 0)
                paths.push_back(files.identify(piece));
        }
    }
}

std::uint64_t fingerprintOf(const Game& game)
{
    const ProjectFiles& files = game.document().files();
    const ProjectSettings& project = game.options().project;
    const bool isProject = static_cast<bool>(files.resolve(Project::fileName));
    StringList paths{isProject ? project.startScene : game.document().scene().file, project.playerPrefab,
                     project.menuScene};
    std::string all;
    for (const Action& action : project.actions)
        all += action.name + '\n';
    for (std::size_t next = 0; next < paths.size(); ++next) {
        Result<std::string> text = paths[next].empty() ? std::string() : files.readText(paths[next]);
        if (text) {
            std::erase(*text, '\r');
            all += digestOf(*text);
            addMentions(*text, files, paths);
        }
    }
    std::uint64_t fingerprint = 0;
    for (const char byte : digestOf(all).substr(0, 8))
        fingerprint = fingerprint << 8U | static_cast<unsigned char>(byte);
    return fingerprint;
}

} // namespace

Edition editionOf(const Game& game)
{
    const ProjectSettings& project = game.options().project;
    // As a packet has it, which cuts a long title.
    const Advert advert{{KILN_VERSION, project.title, project.version, fingerprintOf(game)}};
    return std::get<Advert>(*decodePacket(encode(advert))).edition;
}

std::string findMismatch(const Edition& guest, const Edition& host)
{
    const auto quoted = [](const std::string& text) { return text.empty() ? "none" : concat('\'', text, '\''); };
    if (guest.title != host.title)
        return concat("the host plays a different game: ", quoted(host.title), ", not ", quoted(guest.title));
    if (guest.version != host.version)
        return concat("the host has a different version of the game: ", quoted(host.version), ", not ",
                      quoted(guest.version));
    if (guest.engine != host.engine)
        return concat("the host has a different version of Kiln: ", host.engine, ", not ", guest.engine);
    if (guest.fingerprint != host.fingerprint)
        return "the host has a different game or version: its scenes, prefabs, logic or actions are not the same";
    return {};
}

} // namespace kiln::net
