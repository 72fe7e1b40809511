#include "net/share/Notices.h"

#include "game/RunningScene.h"

namespace kiln::net {
namespace {

template <class T> void describeRest(TypeBuilder<T>& type)
{
    type.field("position", &RestNotice::position);
    type.field("rotation", &RestNotice::rotation).min(-2).max(2);
    type.field("scale", &RestNotice::scale);
}

template <class T> void describeMove(TypeBuilder<T>& type)
{
    describeRest(type);
    type.field("parent", &MoveNotice::sharedParent).min(0).max(UINT32_MAX);
    type.field("under", &MoveNotice::localParent);
    type.field("player", &MoveNotice::player).min(0).max(mostPlayers);
    type.field("local", &MoveNotice::isLocal);
}

} // namespace

void SceneNotice::describe(TypeBuilder<SceneNotice>& type)
{
    type.field("file", &SceneNotice::file);
    type.field("anew", &SceneNotice::isAnew);
    type.field("time", &SceneNotice::time).min(0).max(1e12);
}

void PaceNotice::describe(TypeBuilder<PaceNotice>& type)
{
    type.field("scale", &PaceNotice::timeScale).min(0).max(RunningScene::maxTimeScale);
    type.field("suspended", &PaceNotice::isSuspended);
    type.field("cover", &PaceNotice::cover).min(0);
}

RestNotice RestNotice::of(const Transform& transform)
{
    const glm::quat turn = transform.rotation;
    return {transform.position, {turn.x, turn.y, turn.z, turn.w}, transform.scale};
}

Transform RestNotice::transform() const
{
    const glm::quat turn(rotation.w, rotation.x, rotation.y, rotation.z);
    return {position, std::abs(glm::length(turn) - 1.0f) < 1e-3f ? turn : glm::normalize(turn), scale};
}

void RestNotice::describe(TypeBuilder<RestNotice>& type)
{
    describeRest(type);
}

void MoveNotice::describe(TypeBuilder<MoveNotice>& type)
{
    describeMove(type);
}

void ArrivalNotice::describe(TypeBuilder<ArrivalNotice>& type)
{
    describeMove(type);
    type.field("id", &ArrivalNotice::id);
    type.field("file", &ArrivalNotice::file);
    type.field("part", &ArrivalNotice::part);
    type.field("prefab", &ArrivalNotice::prefab);
}

void TrackNotice::describe(TypeBuilder<TrackNotice>& type)
{
    constexpr double longest = 1e12;
    type.field("layer", &TrackNotice::layer).min(0).max(255);
    type.field("new", &TrackNotice::isNew);
    type.field("clip", &TrackNotice::clip);
    type.field("mask", &TrackNotice::mask);
    type.field("from", &TrackNotice::from).min(-longest).max(longest);
    type.field("to", &TrackNotice::to).min(-longest).max(longest);
    type.field("progress", &TrackNotice::progress).min(-longest).max(longest);
    type.field("speed", &TrackNotice::speed).min(-longest).max(longest);
    type.choice("repeat", &TrackNotice::repeat, {"none", "loop", "bounce"});
    type.field("weight", &TrackNotice::weight).range(0, 1);
    type.field("adds", &TrackNotice::adds);
    type.field("in", &TrackNotice::fadeIn).min(0);
    type.field("out", &TrackNotice::fadeOut);
    type.field("waits", &TrackNotice::waits);
    type.field("over", &TrackNotice::isOver);
}

void VoiceNotice::describe(TypeBuilder<VoiceNotice>& type)
{
    type.field("serial", &VoiceNotice::serial);
    type.field("at", &VoiceNotice::localTarget);
    type.field("file", &VoiceNotice::file);
    type.field("playing", &VoiceNotice::playing);
    type.field("loop", &VoiceNotice::loop);
    type.field("ping_pong", &VoiceNotice::isPingPong);
    type.field("volume", &VoiceNotice::volume).min(0);
    type.field("pitch", &VoiceNotice::pitch).range(-audio::maxSemitones, audio::maxSemitones);
    type.field("seconds", &VoiceNotice::seconds).min(0).max(1e6);
    describeFields(type);
}

void EffectNotice::describe(TypeBuilder<EffectNotice>& type)
{
    type.choice("kind", &EffectNotice::effect,
                {"cursor", "rumble", "quit", "overlay", "background", "remove", "particles"});
    type.field("numbers", &EffectNotice::numbers).min(-1).max(1e9);
    type.field("scene", &EffectNotice::scene);
    type.field("at", &EffectNotice::localTarget);
}

void MailNotice::describe(TypeBuilder<MailNotice>& type)
{
    type.field("subject", &Message::subject);
    type.field("body", &Message::body);
    type.field("to", &Message::to);
    type.field("from", &Message::from);
    type.field("only", &Message::only);
    type.field("player", &MailNotice::player).min(-1).max(mostPlayers);
}

Changes packFields(const TypeInfo& type, const void* notice)
{
    Changes about;
    for (const FieldInfo& field : type.fields) {
        if (Value value = field.get(notice); value != field.defaultValue)
            about.push_back({FieldKey::bare(field.name), std::move(value)});
    }
    return about;
}

void unpackFields(const TypeInfo& type, const Changes& about, void* notice)
{
    for (const auto& [key, value] : about) {
        const FieldInfo* field = type.find(key.field);
        if (const Result<Value> coerced = field && value ? field->coerce(*value) : Error())
            field->set(notice, *coerced);
    }
}

} // namespace kiln::net
