#pragma once

#include "core/world/Tick.h"
#include "game/SceneContext.h"

#include <map>

namespace kiln {
class MentionedFiles;
}

namespace kiln::audio {

class Buses;
class ClipLibrary;
class Voices;
struct Voice;

/// Loads the sounds that a scene names, gives each Sound component a voice, and ticks the scene's Voices.
class AudioSystem final : public System {
public:
    explicit AudioSystem(const SceneContext& context);
    ~AudioSystem() override;

    void refresh() override;
    void tick(const Tick& tick) override;
    void beforeRemoval(const Tick& tick) override;
    void setSuspended(bool suspended) override;
    void setPaused(bool paused) override;

private:
    /// The voice of a Sound component.
    struct Playing {
        Object object;
        Name file;
        std::shared_ptr<Voice> voice;
    };

    void followComponents();
    void followPatches();
    void followReloads();
    void followComponent(Slot slot);
    void noteEndings();

    const SceneContext& m_context;
    Voices& m_voices;
    Buses& m_buses;
    const ClipLibrary& m_library;
    const MentionedFiles& m_mentioned;
    std::size_t m_mentionsRead = 0;
    std::size_t m_revision = 0; ///< Of the library.
    std::uint64_t m_busTime = 0;
    std::map<Slot, Playing> m_playing;
    ChangeSet::Reader m_loadReader;
    ChangeSet::Reader m_playReader;
    ChangeSet::Reader m_sleepReader;
};

} // namespace kiln::audio
