#pragma once

#include "core/keyframes/Channel.h"
#include "gui/editor/timeline/ClipDisplay.h"

namespace kiln {

class Document;

/// A .clip file as the timeline has read it.
class OpenClip {
public:
    /// Does little if the text is as it was. The empty path stands for no clip.
    void read(const Document& document, const std::string& path);

    const std::string& path() const { return m_path; }
    /// Why the file cannot be edited.
    const std::optional<Error>& fault() const { return m_fault; }
    bool isUsable() const { return !m_path.empty() && !m_fault; }

    /// Empty unless it is usable.
    const keyframes::Clip& clip() const { return m_clip; }
    /// One for each track.
    const std::vector<Result<keyframes::Channel>>& channels() const { return m_channels; }

    /// Of the tracks that can play.
    Record valuesAt(double time) const;
    ClipPath pathOf(ObjectId object, std::span<const keyframes::KeyId> selection) const;

    /// The edit that gives the file this content.
    Edit editTo(const keyframes::Clip& changed) const;
    /// The edit that keys these values, with new tracks if need be.
    Edit editToKey(const Record& values, double time) const;

private:
    std::string m_path;
    std::string m_text;
    std::optional<Error> m_fault;
    keyframes::Clip m_clip;
    std::vector<Result<keyframes::Channel>> m_channels;
};

} // namespace kiln
