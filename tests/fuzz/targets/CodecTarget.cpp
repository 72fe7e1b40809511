#include "core/base/Text.h"
#include "core/formats/InlineCodec.h"
#include "fuzz/Seeds.h"
#include "fuzz/targets/Sandbox.h"
#include "link/team/Messages.h"

namespace kiln::fuzz {
namespace {

template <class T> bool decodesStably(std::string_view line, Result<T> (*decode)(std::string_view))
{
    const Result<T> value = decode(line);
    if (!value)
        return false;
    const std::string encoded = encode(*value);
    require(encoded.find('\n') == std::string::npos, "it is encoded on one line", encoded);
    const Result<T> again = decode(encoded);
    requireSame(encoded, again ? encode(*again) : again.error().text(), "what is encoded reads back the same");
    return true;
}

/// The input has an edit, a message, a property's value or a record on each line.
bool runCodec(std::string_view text)
{
    bool isAccepted = false;
    Edits edits;
    for (const std::string_view line : split(text, '\n')) {
        if (decodesStably(line, decodeEdit)) {
            // As text, edits mutate better than inside CBOR. So those that a team mate could send are applied here.
            const Edit edit = *decodeEdit(line);
            if (team::unpack(team::pack(team::Proposal{1, {edit}})))
                edits.push_back(edit);
            isAccepted = true;
        } else if (line.starts_with('[')) {
            isAccepted |= decodesStably(line, decodeRecord);
        } else {
            isAccepted |= decodesStably(line, decodeMessage) || decodesStably(line, decodePropertyEvent);
        }
    }
    if (!edits.empty())
        applyAndUndo(edits);
    return isAccepted;
}

StringList codecSeeds(const std::filesystem::path& /*root*/)
{
    StringList seeds;
    for (const Edit& edit : sampleEdits())
        seeds.push_back(encode(edit));
    seeds.push_back(join(seeds, "\n"));
    seeds.push_back(encode(Message{"subject", "body", "Cube", {}}));
    seeds.push_back(encode(PropertyEvent{"main.scene", "Lamp", {"Light", "strength"}, 2.0}));
    seeds.push_back(encode(sandboxScene().find("Far")->record));
    return seeds;
}

} // namespace

Target codecTarget()
{
    return {"codec", runCodec, codecSeeds,
            wordsIn(R"("" "parent" "name" "prefab" "properties" "uniforms" "format" "overrides" "objects" "Light" )"
                    R"("Cube" "Far" raw= value= nan inf 1e308 \n \u0000 ''' 1979-05-27 {a=1} [])")};
}

} // namespace kiln::fuzz
