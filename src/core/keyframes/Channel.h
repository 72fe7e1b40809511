#pragma once

#include "core/components/FieldPath.h"
#include "core/keyframes/Clip.h"
#include "core/keyframes/Sample.h"

namespace kiln::keyframes {

/// What a track's key stands for. The error has no location, and suggests a name.
Result<FieldPath> findKeyable(FieldKey field);

/// A track made ready to play: its field is looked up, its values are checked and its slopes are worked out.
class Channel {
public:
    /// Errors name `file` and a line of the track.
    static Result<Channel> of(const KeyTrack& track, const std::string& file);

    const FieldPath& path() const { return m_path; }
    bool isEmpty() const { return m_points.empty(); }

    /// The first key holds before it, and the last after it. The channel must not be empty, and must outlive this.
    Sample at(double time) const;

private:
    struct Point {
        double time = 0.0;
        Value value;
        Interpolation interpolation = Interpolation::Linear;
        glm::dvec4 slope{0.0}; ///< Per second.
    };

    void findSlopes();

    FieldPath m_path;
    std::vector<Point> m_points;
};

} // namespace kiln::keyframes
