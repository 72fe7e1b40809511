#include "fuzz/Target.h"
#include "fuzz/targets/Sandbox.h"
#include "link/team/Messages.h"

namespace kiln::fuzz {
namespace {

bool runTeam(std::string_view bytes)
{
    const Result<team::Message> message = team::unpack(QByteArray(bytes.data(), static_cast<int>(bytes.size())));
    if (!message)
        return false;
    const QByteArray packed = team::pack(*message);
    const Result<team::Message> again = team::unpack(packed);
    require(again && team::pack(*again) == packed, "a host can pass on what it has read");

    if (const auto* proposal = std::get_if<team::Proposal>(&*message))
        applyAndUndo(proposal->edits);
    return true;
}

StringList teamSeeds(const std::filesystem::path& /*root*/)
{
    const team::Texts texts{{"notes.txt", "A note."}};
    std::vector<team::Message> messages{team::Hello{team::protocol, "Guest", "token"},
                                        team::Welcome{1, "Game", "main.scene", {{"notes.txt", "hash"}}},
                                        team::Snapshot{sampleEdits(), texts, 2},
                                        team::Step{.author = 1, .files = texts, .dropped = {"dropped"}},
                                        team::Presence{{{1, "Guest", {1, 2, 3}, {0, 0, 0}, {"Cube"}}}},
                                        team::Want{{"notes.txt"}},
                                        team::Chunk{"notes.txt", team::Chunk::Kind::Last, "bytes"},
                                        team::Proposal{.edits = sampleEdits(), .files = texts}};
    for (const Edit& edit : sampleEdits())
        messages.emplace_back(team::Proposal{1, {edit}});
    StringList seeds;
    for (const team::Message& message : messages)
        seeds.push_back(team::pack(message).toStdString());
    return seeds;
}

} // namespace

Target teamTarget()
{
    return {"team", runTeam, teamSeeds};
}

} // namespace kiln::fuzz
