#pragma once

#include "core/assets/Pose.h"
#include "core/reflect/Value.h"
#include "core/world/Column.h"
#include "game/animation/Playhead.h"

namespace kiln::animation {

/// How far a cross-fade has come.
struct Fade {
    float seconds = 0.0f;
    float before = 0.0f; ///< The seconds that had gone by at the start of the last tick.
    float now = 0.0f;

    /// From 0 to 1, `blend` of the way through the last tick.
    float shareAt(float blend) const;
    /// Whether nothing of what it fades from shows at any moment of the last tick.
    bool isOver() const { return before >= seconds; }
    void advance(float step);
};

/// One playing of a clip on a layer. The brick that starts it steers it through `speed`, `waits` and `playhead`.
struct Track {
    Name clip; ///< Empty for a track that only lets what is beneath the layer show again.
    Playhead playhead;
    double speed = 1.0;
    float weight = 1.0f;
    Pose::Blend blend = Pose::Blend::Mix;
    Name mask; ///< Only this node and those below it are posed, if it is given.
    int priority = 0;
    Fade fadeIn;
    /// Once it is over it fades away in this time, as soon as something beneath it plays. If empty, it stays.
    std::optional<float> fadeOutSeconds;
    Column<Value>* timeProperty = nullptr; ///< Is given the time, multiplied by `unitsPerSecond`.
    double unitsPerSecond = 1.0;

    bool waits = false;         ///< It is not over on reaching its end.
    std::optional<double> goal; ///< The progress to jump to on the next tick, in place of moving at `speed`.

    bool isOver = false;     ///< It holds its pose.
    bool isStopped = false;  ///< It is over because a script said so.
    bool isReplaced = false; ///< Another track has taken the layer.
    double earlier = 0.0;    ///< The progress at the start of the last tick.
    bool isNew = true;       ///< It has not been advanced yet.
    bool began = false;      ///< The last tick was its first.
    bool isResumed = false;  ///< It goes on from where another halted, which has had the events of that moment.

    /// Returns whether it looks different now, or did during the tick before.
    bool advance(float seconds);
    /// `blend` of the way through the last tick.
    double timeAt(float blend) const;
};

} // namespace kiln::animation
