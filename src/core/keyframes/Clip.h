#pragma once

#include "core/scene/Record.h"

#include <array>

namespace kiln::keyframes {

/// The latest moment for a key, in seconds.
inline constexpr double latestTime = 86400.0;

/// How a value goes from a key to the next.
enum class Interpolation { Linear, Smooth, Step };
inline constexpr std::array interpolationNames{"linear", "smooth", "step"};

struct Keyframe {
    double time = 0.0;
    Value value;
    Interpolation interpolation = Interpolation::Linear;
    int line = 0;
    Record::Comment comment;
};

/// The keys of one field, property or uniform.
struct KeyTrack {
    FieldKey field;
    std::vector<Keyframe> keys; ///< By rising time, with no two at one moment.
    int line = 0;
    Record::Comment comment;

    const Keyframe* find(double time) const;
    /// Takes the place of any key at its moment.
    void insert(Keyframe key);
};

struct KeyId {
    FieldKey field;
    double time = 0.0;

    bool operator==(const KeyId&) const = default;
};

/// What a .clip file holds. An editor changes a copy, and applies its canonicalText() with SetFileText.
struct Clip {
    std::string file;
    std::vector<KeyTrack> tracks;
    Record::Comment formatComment;
    Record::Comment tracksComment;
    StringList footer;

    const KeyTrack* find(FieldKey field) const;
    const Keyframe* find(const KeyId& id) const;
    /// The moment of the last key.
    double duration() const;

    /// Adds the track if need be. A new key has the interpolation of the one before it.
    void setKey(const KeyId& id, Value value);
    void setInterpolation(std::span<const KeyId> ids, Interpolation interpolation);
    void removeKeys(std::span<const KeyId> ids);
    /// As far as the earliest and the latest can go. They replace the keys that they land on. Gives their new ids.
    std::vector<KeyId> moveKeys(std::span<const KeyId> ids, double seconds);
};

} // namespace kiln::keyframes
