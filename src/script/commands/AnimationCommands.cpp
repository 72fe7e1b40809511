#include "core/base/Text.h"
#include "game/animation/Animators.h"
#include "game/animation/Poser.h"
#include "game/animation/keyframes/ClipStore.h"
#include "logic/run/ObjectIndex.h"
#include "script/commands/Command.h"

#include <array>
#include <cmath>

// Times are seconds on a clip's clock. A bone's pose is in its parent's space, and its matrix in the model's.
namespace kiln::script {
namespace {
namespace clips {

using namespace animation;

int layerIn(const Request& request)
{
    return static_cast<int>(request.number(1, 0.0, 255.0));
}

/// On the layer of the second argument. Null if there is none.
Track* trackIn(const Request& request)
{
    const Layers* layers = request.world().service<Animators>().layersOf(request.object(0).slot());
    Track* track = layers ? layers->on(layerIn(request)) : nullptr;
    return track && !track->clip.empty() ? track : nullptr;
}

/// Null if the object has none, or it failed to load.
std::shared_ptr<const Model> modelIn(const Request& request)
{
    const Result<std::shared_ptr<const Model>> model = request.world().service<Animators>().modelOf(request.object(0));
    return model ? *model : nullptr;
}

Result<Datum> has(const Request& request)
{
    const std::shared_ptr<const Model> model = modelIn(request);
    return Datum(Value(model && !request.text(1).empty() && clipNamed(*model, request.text(1))));
}

/// Object, layer, clip, from, to, speed, priority, fade, repeat, weight, whether it adds. Gives whether it started,
/// which it does not if the layer plays the same already or something more urgent. A clip that the model lacks only
/// keeps time.
Result<Datum> play(const Request& request)
{
    const keyframes::LoadedClip* file = request.world().service<keyframes::ClipStore>().find(request.text(2));
    if (file && !file->text)
        return file->text.error();
    Track track{.clip = file ? file->path : Name(request.text(2)),
                .playhead = {request.number(3, -1e9, 1e9), request.number(4, -1e9, 1e9),
                             static_cast<Playhead::Repeat>(static_cast<int>(request.number(8, 0, 2)))},
                .speed = request.number(5, -1e6, 1e6),
                .weight = static_cast<float>(request.number(9, 0, 1)),
                .blend = request.flag(10) ? Pose::Blend::Add : Pose::Blend::Mix,
                .priority = static_cast<int>(request.number(6, -1e9, 1e9)),
                .fadeIn = {static_cast<float>(request.number(7, 0, 1e9))},
                .fadeOutSeconds = 0.0f};
    if (track.speed < 0.0)
        track.playhead.progress = track.playhead.length();

    const auto essenceOf = [](const Track& each) {
        return std::tuple(each.clip, each.playhead.from, each.playhead.to, each.speed, each.priority);
    };
    const Track* old = trackIn(request);
    if (old && !old->isOver && (old->priority < track.priority || essenceOf(*old) == essenceOf(track)))
        return Datum(Value(false));
    request.world().service<Animators>().layersFor(request.object(0)).play(layerIn(request), track);
    return Datum(Value(true));
}

Result<Datum> stop(const Request& request)
{
    if (Track* track = trackIn(request)) {
        track->isOver = true;
        track->isStopped = true;
    }
    return Datum();
}

/// The clip, its moment, whether it is playing and whether it was stopped; or nothing.
Result<Datum> state(const Request& request)
{
    const Track* track = trackIn(request);
    if (!track)
        return Datum();
    return Datum(Datum::List{Value(track->clip.text()), Value(track->playhead.time()), Value(!track->isOver),
                             Value(track->isStopped)});
}

Result<Datum> seek(const Request& request)
{
    if (Track* track = trackIn(request); track && !track->isStopped) {
        track->playhead.seek(request.number(2));
        request.world().service<Animators>().layersFor(request.object(0)); // They may have been at rest.
    }
    return Datum();
}

} // namespace clips

namespace bones {

using namespace animation;

struct Found {
    std::shared_ptr<const Model> model;
    int node = 0;
};

/// The bone that the second argument names.
Result<Found> find(const Request& request)
{
    std::shared_ptr<const Model> model = clips::modelIn(request);
    if (!model)
        return Error{{}, concat("'", request.object(0).label(), "' has no skeleton")};
    const Result<int> node = findNode(*model, request.text(1));
    if (!node)
        return node.error();
    return Found{std::move(model), *node};
}

Datum rowsOf(const glm::mat4& matrix)
{
    const glm::mat4 rows = glm::transpose(matrix);
    return Datum::List{Value(rows[0]), Value(rows[1]), Value(rows[2]), Value(rows[3])};
}

/// The pose and the matrix, with constraints if the third argument is true.
Result<Datum> posed(const Request& request)
{
    const Result<Found> bone = find(request);
    if (!bone)
        return bone.error();
    auto& poser = request.world().service<Poser>();
    const Slot slot = request.object(0).slot();
    const Pose& pose = request.flag(2) ? poser.pose(slot, *bone->model) : poser.unconstrained(slot, *bone->model);
    return Datum(Datum::List{poseDatum(pose.local(bone->node)), rowsOf(pose.matrix(bone->node))});
}

/// Object, bone, "position", "rotation" or "scale", a vector, and for a rotation its w.
Result<Datum> hold(const Request& request)
{
    const Result<Found> bone = find(request);
    if (!bone)
        return bone.error();
    Rig& rig = request.world().service<Rigging>().rigFor(request.object(0));
    if (rig.model != bone->model)
        rig = {rig.object, bone->model};
    rig.held.resize(bone->model->nodes.size());
    HeldNode& held = rig.held[bone->node];
    if (request.text(2) == "position")
        held.position = request.vector(3);
    else if (request.text(2) == "scale")
        held.scale = request.vector(3);
    else
        held.rotation = glm::quat(glm::normalize(glm::dquat(request.number(4), glm::dvec3(request.vector(3)))));
    request.world().service<Animators>().markChanged(rig.object.slot());
    return Datum();
}

/// For a constraint's object: its target, or its pole if the second argument is true.
Result<Datum> aim(const Request& request)
{
    const Object source = request.object(0);
    const auto* settings = source.find<BoneConstraint>();
    if (!settings)
        return Datum();
    const bool isPole = request.flag(1);
    const Name name = isPole ? settings->pole : settings->object;
    if (name.empty())
        return (isPole ? settings->poleBone : settings->targetBone).empty() ? Datum()
                                                                            : request.datumOf(source.parent());
    if (const Object chosen = isPole ? settings->chosenPole : settings->chosen; chosen && chosen.name() == name.text())
        return request.datumOf(chosen);
    auto& index = request.world().service<logic::ObjectIndex>();
    return request.datumOf(index.named(name.text()).nearestTo(source.parent() ? source.parent() : source));
}

/// Likewise, to the third argument, which may be nothing.
Result<Datum> setAim(const Request& request)
{
    auto& settings = request.object(0).write<BoneConstraint>();
    const Object object = request.object(2);
    (request.flag(1) ? settings.chosenPole : settings.chosen) = object;
    (request.flag(1) ? settings.pole : settings.object) = object ? Name(object.name()) : Name();
    return Datum();
}

} // namespace bones
} // namespace

std::span<const Command> animationCommands()
{
    static constexpr std::array all{
        Command{"clip.has", "OT", clips::has},         Command{"clip.play", "ONTNNNNNNNB", clips::play},
        Command{"clip.stop", "ON", clips::stop},       Command{"clip.state", "ON", clips::state},
        Command{"clip.seek", "ONN", clips::seek},      Command{"bone.posed", "OTB", bones::posed},
        Command{"bone.hold", "OTTVN", bones::hold},    Command{"bone.aim", "OB", bones::aim},
        Command{"bone.set_aim", "OBA", bones::setAim},
    };
    return all;
}

} // namespace kiln::script
