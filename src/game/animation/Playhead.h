#pragma once

namespace kiln::animation {

/// A place in a stretch of a clip. Times are seconds on the clip's own clock.
struct Playhead {
    enum class Repeat { None, Loop, Bounce };

    double from = 0.0;
    double to = 0.0; ///< Below `from` for a stretch that runs backwards.
    Repeat repeat = Repeat::None;
    /// How far it has come from `from`. This is never wrapped, so that counting the moments between two values is
    /// exact.
    double progress = 0.0;

    double length() const;
    /// A loop shows its last moment at its end, and starts again just after.
    double time() const { return timeAt(progress); }
    double timeAt(double someProgress) const;

    /// Whether it reached `moment` on its way here from `earlier`. The moment that it left counts only `atStart`.
    bool passed(double moment, double earlier, bool atStart) const;

    /// Goes to the nearest moment of the stretch. A bounce goes on the way that it was going.
    void seek(double moment);
    /// Makes the present pass the last, for a playhead that moves in the direction of `speed`.
    void stopRepeating(double speed);
};

} // namespace kiln::animation
