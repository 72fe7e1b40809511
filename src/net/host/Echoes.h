#pragma once

#include "net/share/Notices.h"
#include "net/share/Roll.h"

#include <map>

namespace kiln {
class RunningScene;
}

namespace kiln::audio {
struct Voice;
}

namespace kiln::net {

/// An Item for one player, or with 0 for all.
struct Addressed {
    int player = 0;
    Item item;
};

/// Passes on the sounds and Effects of shared logic, which does not run on guests' machines.
class Echoes {
public:
    Echoes() = default;
    ~Echoes() { listenTo(nullptr, nullptr); }
    Echoes(const Echoes&) = delete;
    Echoes& operator=(const Echoes&) = delete;

    void listenTo(std::shared_ptr<RunningScene> scene, const Roll* roll);
    /// For a game that starts anew.
    void forgetLasting() { m_lasting.clear(); }

    /// What has come since the last call. Changes of volume and pitch wait for a snapshot.
    std::vector<Addressed> take(bool isSnapshot);
    /// What still holds, for a guest that knows nothing yet.
    void addLasting(std::vector<Item>& items) const;

private:
    struct Heard {
        Object target;
        std::shared_ptr<audio::Voice> voice;
        VoiceNotice told;
    };

    void hear(Standing owner, const Effect& effect);
    Item itemFor(const Heard& heard) const;

    std::shared_ptr<RunningScene> m_scene;
    const Roll* m_roll = nullptr;
    std::vector<Addressed> m_fresh;
    std::map<std::string, Item> m_lasting; ///< By the added scene's file. The cursor has none.
    std::vector<Heard> m_voices;
    std::int64_t m_lastVoice = 0;
};

} // namespace kiln::net
