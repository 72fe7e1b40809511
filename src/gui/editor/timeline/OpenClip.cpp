#include "gui/editor/timeline/OpenClip.h"

#include "core/formats/ClipFile.h"
#include "core/scene/Document.h"

namespace kiln {

void OpenClip::read(const Document& document, const std::string& path)
{
    const Result<std::string> text = path.empty() ? std::string() : document.text(path);
    if (text && !m_fault && path == m_path && *text == m_text)
        return;
    Result<keyframes::Clip> clip = text ? keyframes::parseClip(*text, path) : text.error();
    m_path = path;
    m_text = text ? *text : std::string();
    m_fault = clip ? std::nullopt : std::optional(clip.error());
    m_clip = clip ? std::move(*clip) : keyframes::Clip();
    m_channels.clear();
    for (const keyframes::KeyTrack& track : m_clip.tracks)
        m_channels.push_back(keyframes::Channel::of(track, m_path));
}

Record OpenClip::valuesAt(double time) const
{
    Record values;
    for (const Result<keyframes::Channel>& channel : m_channels) {
        if (!channel || channel->isEmpty())
            continue;
        const Value value = channel->at(time).value();
        const auto* number = value.getIf<double>(); // With a float's digits, since this may become a key.
        values.add({channel->path().key, number ? Value(static_cast<float>(*number)) : value});
    }
    return values;
}

ClipPath OpenClip::pathOf(ObjectId object, std::span<const keyframes::KeyId> selection) const
{
    constexpr int piecesOfACurve = 24;
    const keyframes::KeyTrack* track = m_clip.find(ObjectKey::position);
    if (!track || !m_channels[track - m_clip.tracks.data()])
        return {};
    const keyframes::Channel& channel = *m_channels[track - m_clip.tracks.data()];
    const auto positionAt = [&channel](double time) { return glm::vec3(channel.at(time).numbers); };

    ClipPath way{object};
    const keyframes::Keyframe* last = nullptr;
    for (const keyframes::Keyframe& key : track->keys) {
        if (!last || last->interpolation == keyframes::Interpolation::Step) {
            way.runs.emplace_back();
        } else if (last->interpolation == keyframes::Interpolation::Smooth) {
            for (int piece = 1; piece < piecesOfACurve; ++piece)
                way.runs.back().push_back(positionAt(last->time + (key.time - last->time) * piece / piecesOfACurve));
        }
        way.runs.back().push_back(positionAt(key.time));
        way.keys.push_back(
            {positionAt(key.time), std::ranges::count(selection, keyframes::KeyId{track->field, key.time}) > 0});
        last = &key;
    }
    return way;
}

Edit OpenClip::editTo(const keyframes::Clip& changed) const
{
    return SetFileText{m_path, canonicalText(changed)};
}

Edit OpenClip::editToKey(const Record& values, double time) const
{
    keyframes::Clip changed = m_clip;
    for (const Record::Entry& entry : values.entries())
        changed.setKey({entry.key, time}, entry.value);
    return editTo(changed);
}

} // namespace kiln
