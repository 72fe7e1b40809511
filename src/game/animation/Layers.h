#pragma once

#include "game/animation/Track.h"

#include <map>

namespace kiln::animation {

/// The tracks that logic plays on one object. Higher layers are posed on top of lower ones.
class Layers {
public:
    /// Oldest first, and never empty. The last has the layer, and fades in over those before it.
    using Stack = std::vector<std::shared_ptr<Track>>;

    const std::map<int, Stack>& all() const { return m_stacks; }
    /// The track that has the layer, if any.
    Track* on(int layer) const;
    /// The track that has the layer, unless there is none or it is over.
    const Track* playingOn(int layer) const;

    std::shared_ptr<Track> play(int layer, Track track);

    /// The progress at which the clip was last halted on the layer, for a track that continues it.
    std::optional<double>& bookmark(int layer, Name clip);

    /// `playsBeneath` says whether the Animation component is playing. Returns whether the pose changes.
    bool advance(float seconds, bool playsBeneath);
    /// Whether advance() has nothing left to do, until logic acts or something beneath starts to play.
    bool isAtRest() const;

private:
    struct Bookmark {
        int layer = 0;
        Name clip;
        std::optional<double> progress;
    };

    std::map<int, Stack> m_stacks;
    std::vector<Bookmark> m_bookmarks;
};

} // namespace kiln::animation
