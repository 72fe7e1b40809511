#pragma once

#include "core/components/Animation.h"
#include "core/world/World.h"
#include "game/animation/Track.h"

namespace kiln::animation {

/// What play remembers about an Animation component, which lies beneath all Layers.
struct BaseLayer {
    /// A clip that the component has left, and that plays on while it fades.
    struct Past {
        Animation animation;
        double earlier = 0.0;
        Fade fadeOut;
    };

    Object object;
    Animation seen;         ///< The component as last seen or left.
    double earlier = 0.0;   ///< Its time at the start of the last tick.
    bool hasJumped = true;  ///< It is new, or was given a clip or a time, and has not moved since.
    bool began = false;     ///< The last tick was its first move after that.
    std::vector<Past> past; ///< Oldest first.

    /// Notes what others have done to the component. A new clip starts a cross-fade.
    void follow(const Animation& animation);
    /// Moves `seen` and the past on. Returns whether a cross-fade changes the pose.
    bool advance(float seconds);
};

/// Where the component is in a clip of `duration` seconds.
Playhead playheadOf(const Animation& animation, float duration);

} // namespace kiln::animation
