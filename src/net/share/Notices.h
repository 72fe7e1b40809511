#pragma once

#include "audio/Sound.h"
#include "core/assets/Pose.h"
#include "core/world/Audience.h"
#include "game/animation/Playhead.h"
#include "net/Limits.h"
#include "net/wire/News.h"

// What each kind of Item is about. They go by reflection, which leaves out defaults and checks limits.

namespace kiln::net {

/// Starts the whole state of a scene, whose objects follow. Those that it leaves out have ended.
struct SceneNotice {
    static constexpr Item::Kind kind = Item::Kind::Scene;
    std::string file;
    bool isAnew = false; ///< Nothing lives on from the scene before.
    double time = 0.0;

    static void describe(TypeBuilder<SceneNotice>& type);
};

struct PaceNotice {
    static constexpr Item::Kind kind = Item::Kind::Pace;
    float timeScale = 1.0f;
    bool isSuspended = false;
    glm::vec4 cover{0.0f};

    bool operator==(const PaceNotice&) const = default;
    static void describe(TypeBuilder<PaceNotice>& type);
};

/// An exact Transform, for an object that has stopped.
struct RestNotice {
    static constexpr Item::Kind kind = Item::Kind::Rest;
    glm::vec3 position{0.0f};
    glm::vec4 rotation{0.0f, 0.0f, 0.0f, 1.0f};
    glm::vec3 scale{1.0f};

    static RestNotice of(const Transform& transform);
    Transform transform() const;
    static void describe(TypeBuilder<RestNotice>& type);
};

/// An object has another parent, or another player.
struct MoveNotice : RestNotice {
    static constexpr Item::Kind kind = Item::Kind::Move;
    std::int64_t sharedParent = 0;
    Name localParent;
    int player = 0;
    bool isLocal = false;

    static void describe(TypeBuilder<MoveNotice>& type);
};

/// The item's values are those in which it differs from its part of a scene or prefab.
struct ArrivalNotice : MoveNotice {
    static constexpr Item::Kind kind = Item::Kind::Arrival;
    Name id;
    std::string file;
    Name part;
    Name prefab; ///< Of which it is a copy's root.

    static void describe(TypeBuilder<ArrivalNotice>& type);
};

/// The top animation::Track of a layer.
struct TrackNotice {
    static constexpr Item::Kind kind = Item::Kind::Track;
    int layer = 0;
    bool isNew = false;
    Name clip;
    Name mask;
    double from = 0.0;
    double to = 0.0;
    double progress = 0.0;
    double speed = 1.0;
    animation::Playhead::Repeat repeat = animation::Playhead::Repeat::None;
    float weight = 1.0f;
    bool adds = false;
    float fadeIn = 0.0f;
    float fadeOut = -1.0f; ///< Below 0 if it stays.
    bool waits = false;
    bool isOver = false;

    bool operator==(const TrackNotice&) const = default;
    static void describe(TypeBuilder<TrackNotice>& type);
};

/// A voice starts, changes, or stops if it is not `playing`.
struct VoiceNotice : audio::Sound {
    static constexpr Item::Kind kind = Item::Kind::Voice;
    std::int64_t serial = 0;
    Name localTarget; ///< If the item has no object.
    bool isPingPong = false;
    double seconds = 0.0;

    static void describe(TypeBuilder<VoiceNotice>& type);
};

struct EffectNotice {
    static constexpr Item::Kind kind = Item::Kind::Effect;
    Effect::Kind effect = Effect::Kind::Cursor;
    glm::vec4 numbers{0.0f};
    std::string scene;
    Name localTarget;

    static void describe(TypeBuilder<EffectNotice>& type);
};

struct MailNotice : Message {
    static constexpr Item::Kind kind = Item::Kind::Mail;
    int player = -1; ///< Who has sent it as a Letter.

    static void describe(TypeBuilder<MailNotice>& type);
};

Changes packFields(const TypeInfo& type, const void* notice);
/// What is unknown or beyond a limit stays at its default.
void unpackFields(const TypeInfo& type, const Changes& about, void* notice);

template <class Notice> Item itemOf(const Notice& notice, NetId object = 0, Changes values = {})
{
    return {Notice::kind, object, packFields(typeOf<Notice>(), &notice), std::move(values)};
}

template <class Notice> Notice noticeIn(const Item& item)
{
    Notice notice;
    unpackFields(typeOf<Notice>(), item.about, &notice);
    return notice;
}

} // namespace kiln::net
