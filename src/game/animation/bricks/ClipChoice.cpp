#include "game/animation/bricks/ClipChoice.h"

#include "game/animation/Animators.h"

namespace kiln::animation {
namespace {

Result<ClipChoice::Found> findClipOf(Animators& animators, Object object, std::string_view name)
{
    const Result<std::shared_ptr<const Model>> model = animators.modelOf(object);
    if (!model)
        return model.error();
    if (!*model)
        return ClipChoice::Found{};
    const Result<const AnimationClip*> clip = findClip(**model, name);
    if (!clip)
        return clip.error();
    return ClipChoice::Found{*model, *clip};
}

} // namespace

void ClipChoice::linkClip(logic::Linker& linker)
{
    animators = &linker.world().service<Animators>();
    if (!clip.fixed())
        return;
    linker.expectOfTarget("clip", [&all = *animators, name = *clip.fixed()](Object target) -> Result<> {
        const Result<Found> found = findClipOf(all, target, name);
        return found ? Result<>() : found.error();
    });
}

ClipChoice::Found ClipChoice::find(logic::BrickCall& call, const logic::Subject& subject) const
{
    const std::string_view name = clip(call, subject);
    if (call.failed())
        return {};
    const Result<Found> found = findClipOf(*animators, subject.target, name);
    if (!found)
        call.fail(found.error().message);
    return found ? *found : Found{};
}

} // namespace kiln::animation
