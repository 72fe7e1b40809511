#pragma once

#include "net/share/Notices.h"

#include <map>

namespace kiln {
class Game;
}

namespace kiln::audio {
struct Voice;
}

namespace kiln::net {

/// Does on a guest's machine what the host's Echoes have heard.
class Performer {
public:
    explicit Performer(Game& game) : m_game(game) {}
    /// Stops the loops, which no logic here could.
    ~Performer();
    Performer(const Performer&) = delete;
    Performer& operator=(const Performer&) = delete;

    // `target` may be false.
    void perform(const VoiceNotice& notice, Object target);
    void perform(const EffectNotice& notice, Object target) const;

private:
    void changeScenes(const EffectNotice& notice) const;

    Game& m_game;
    std::map<std::int64_t, std::shared_ptr<audio::Voice>> m_voices;
};

/// Starts or steers a clip of the object's model.
void playTrack(Object object, const TrackNotice& notice);

} // namespace kiln::net
