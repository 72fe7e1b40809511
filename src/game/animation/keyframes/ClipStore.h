#pragma once

#include "core/keyframes/Channel.h"

#include <unordered_map>

namespace kiln {
class Diagnostics;
class Document;
class World;
} // namespace kiln

namespace kiln::keyframes {

/// A .clip file as it was when it could last be parsed.
struct LoadedClip {
    Name path;                     ///< As by ProjectFiles::identify().
    std::vector<Channel> channels; ///< Of the tracks that have keys and no fault.
    double duration = 0.0;
    Result<std::string> text = std::string(); ///< As last read. The error is for whoever names the file to report.

    const Channel* find(FieldKey field) const;
    /// Takes up a text, and reports the faults in it.
    void parse(std::string_view newText, Diagnostics& diagnostics);
};

/// A service of the World: the .clip files that its logic plays.
class ClipStore {
public:
    explicit ClipStore(World& /*world*/) {}

    /// The Stage calls this. Until then nothing is found.
    void connect(const Document& document, Diagnostics& diagnostics);

    /// Null for a name that is no .clip file's. The clip stays where it is, and follows its file.
    /// Only the first call with a name reads anything.
    const LoadedClip* find(Name name);

    /// Picks up edits, and files that have changed on disk.
    void reloadChanged();
    /// Goes up when that has changed any clip.
    std::size_t revision() const { return m_revision; }

private:
    const Document* m_document = nullptr;
    Diagnostics* m_diagnostics = nullptr;
    std::unordered_map<Name, LoadedClip> m_clips;
    std::unordered_map<Name, const LoadedClip*> m_byAnyName;
    std::size_t m_revision = 0;
};

} // namespace kiln::keyframes
