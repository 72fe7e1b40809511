#pragma once

#include "audio/Ears.h"
#include "audio/Voice.h"
#include "core/world/World.h"

namespace kiln {
struct SceneContext;
}

namespace kiln::audio {

class ClipLibrary;
class Mixer;

/// A service of the World: all that sounds in one scene. It does nothing until the AudioSystem has connected it.
class Voices {
public:
    explicit Voices(World& world) : m_ears(world) {}

    void connect(const SceneContext& context);

    /// Null if the file is missing or damaged, which is reported once. `user` may be empty.
    /// A patch takes its values from the properties of `player`.
    std::shared_ptr<const Clip> load(Name path, const Location& user, Object player = {});

    /// The voice is heard from this tick on. Whoever keeps it may change its volume, pitch and repeating, or stop it.
    std::shared_ptr<Voice> start(Object object, Voice voice);

    /// Has the voices follow their objects, updates the Mixer, and then moves them on by one tick.
    void tick();
    /// Of those that have not ended.
    std::size_t count() const { return m_entries.size(); }
    void setSuspended(bool suspended);
    void setPaused(bool paused);
    /// For the end of the scene: as if every object had ended.
    void abandon();

private:
    struct Entry {
        std::shared_ptr<Voice> voice;
        Object object;
        bool isOneShot = false;  ///< It began as a single pass, and is not music.
        std::uint64_t ticks = 0; ///< Since it began.
        bool ignoresSleep = false;
        Transform place;               ///< In the world, where its object was last seen.
        std::optional<float> distance; ///< From the listener, on the tick before.
    };

    void silenceOrResume();
    static bool mayOutliveObject(const Entry& entry);
    static void follow(Entry& entry);
    static void placeFor(const Transform& ears, Entry& entry);
    static void advance(Voice& voice);

    const SceneContext* m_context = nullptr;
    ClipLibrary* m_library = nullptr;
    Mixer* m_mixer = nullptr;
    Ears m_ears;
    std::vector<Entry> m_entries;
    bool m_suspended = false;
    bool m_paused = false;
};

} // namespace kiln::audio
