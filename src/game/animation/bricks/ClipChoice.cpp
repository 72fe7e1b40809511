#include "game/animation/bricks/ClipChoice.h"

#include "game/animation/Animators.h"
#include "game/animation/keyframes/ClipStore.h"

namespace kiln::animation {

Name ClipChoice::Found::name() const
{
    return keyed ? keyed->path : Name(clip->name);
}

double ClipChoice::Found::duration() const
{
    return keyed ? keyed->duration : clip->duration;
}

void ClipChoice::linkClip(logic::Linker& linker)
{
    world = &linker.world();
    animators = &world->service<Animators>();
    clipFiles = &world->service<keyframes::ClipStore>();
    if (!clip.fixed())
        return;
    fixedFile = clipFiles->find(*clip.fixed());
    linker.expectOfTarget("clip", [choice = *this](Object target) -> Result<> {
        const Result<Found> found = choice.findOf(target, *choice.clip.fixed());
        return found ? Result<>() : found.error();
    });
}

ClipChoice::Found ClipChoice::find(logic::BrickCall& call, const logic::Subject& subject) const
{
    const std::string_view name = clip(call, subject);
    if (call.failed())
        return {};
    const Result<Found> found = findOf(subject.target, name);
    if (!found)
        call.fail(found.error().message);
    return found ? *found : Found{};
}

Result<ClipChoice::Found> ClipChoice::findOf(Object object, std::string_view name) const
{
    if (const keyframes::LoadedClip* file = clip.fixed() ? fixedFile : clipFiles->find(name)) {
        if (!file->text)
            return Error{{}, file->text.error().text()};
        if (&object.world() != world)
            return Error{{}, "only an object of the scene can play a clip"};
        return Found{.keyed = file};
    }
    const Result<std::shared_ptr<const Model>> model = animators->modelOf(object);
    if (!model)
        return model.error();
    if (!*model)
        return Found{};
    const Result<const AnimationClip*> found = findClip(**model, name);
    if (!found)
        return found.error();
    return Found{*model, *found};
}

} // namespace kiln::animation
