#include "game/animation/keyframes/ClipStore.h"

#include "core/base/Diagnostics.h"
#include "core/formats/ClipFile.h"
#include "core/scene/Document.h"

namespace kiln::keyframes {

const Channel* LoadedClip::find(FieldKey field) const
{
    const auto found = std::ranges::find(channels, field, [](const Channel& each) { return each.path().key; });
    return found == channels.end() ? nullptr : &*found;
}

void LoadedClip::parse(std::string_view newText, Diagnostics& diagnostics)
{
    const Result<Clip> clip = parseClip(newText, path.text());
    if (!clip)
        return diagnostics.error(clip.error());
    duration = clip->duration();
    channels.clear();
    for (const KeyTrack& track : clip->tracks) {
        if (Result<Channel> channel = Channel::of(track, clip->file); !channel)
            diagnostics.error(channel.error());
        else if (!channel->isEmpty())
            channels.push_back(std::move(*channel));
    }
}

void ClipStore::connect(const Document& document, Diagnostics& diagnostics)
{
    m_document = &document;
    m_diagnostics = &diagnostics;
}

const LoadedClip* ClipStore::find(Name name)
{
    if (!m_document)
        return nullptr;
    const auto [known, isNewName] = m_byAnyName.try_emplace(name, nullptr);
    if (!isNewName || assetKindOf(name.text()) != AssetKind::Clip)
        return known->second;

    const Name path = m_document->files().identify(name.text());
    const auto [place, isNewFile] = m_clips.try_emplace(path);
    LoadedClip& clip = place->second;
    known->second = &clip;
    if (isNewFile) {
        clip.path = path;
        clip.text = m_document->text(path.text());
        if (clip.text)
            clip.parse(*clip.text, *m_diagnostics);
    }
    return &clip;
}

void ClipStore::reloadChanged()
{
    for (auto& [path, clip] : m_clips) {
        Result<std::string> text = m_document->text(path.text());
        if (!text || (clip.text && *text == *clip.text))
            continue;
        m_diagnostics->withdraw(path.text());
        clip.text = std::move(text);
        clip.parse(*clip.text, *m_diagnostics);
        ++m_revision;
    }
}

} // namespace kiln::keyframes
