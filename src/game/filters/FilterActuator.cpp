#include "game/filters/FilterActuator.h"

#include "core/base/Text.h"
#include "game/filters/PlacedFilters.h"
#include "logic/MentionedFiles.h"
#include "logic/run/Runtime.h"

namespace kiln::logic {

void FilterActuator::describe(TypeBuilder<FilterActuator>& type)
{
    using Self = FilterActuator;
    type.name("Filter").doc("Puts a [screen filter](filters.md) in one of the scene's passes, in place of what was "
                            "there, or switches or empties a pass. The filter outlives the brick's object.");
    type.choice("kind", &Self::m_kind, Filter::kindNames()).doc("A built-in filter.");
    type.field("shader", &Self::m_shader)
        .asset(AssetKind::Shader)
        .doc("A GLSL filter. The target's properties and `uniforms` set its uniforms of the same names.");
    type.field("pass", &Self::m_pass).range(0, Filter::lastPass).doc("Where it goes. Lower passes run first.");
    type.field("strength", &Self::m_strength)
        .range(0, 1)
        .doc("Blends from the unfiltered picture to the filtered one.");
    type.field("amount", &Self::m_amount).range(0, 1).doc("For `motion_blur` and `vignette`, as in the component.");
    type.field("color", &Self::m_color).asColor().doc("For `vignette`: what the corners fade to.");
    type.field("size", &Self::m_size).range(1, Filter::largestBlock).unit("px").doc("For `pixelate`: a block's side.");
    type.field("enable", &Self::m_enable).range(0, Filter::lastPass).doc("Switches this pass on.");
    type.field("disable", &Self::m_disable)
        .range(0, Filter::lastPass)
        .doc("Switches this pass off, and keeps its filter.");
    type.field("remove", &Self::m_remove).range(0, Filter::lastPass).doc("Empties this pass.");
}

void FilterActuator::link(Linker& linker)
{
    m_filters = &linker.world().service<PlacedFilters>();
    if (m_kind == FilterKind::Custom && linker.has("kind") && !linker.require("shader"))
        return;
    const std::optional<std::size_t> given =
        m_kind == FilterKind::Custom && linker.has("shader")
            ? linker.requireOneOf({"shader", "enable", "disable", "remove"})
            : linker.requireOneOf({"kind", "enable", "disable", "remove", "shader"});
    if (!given)
        return;
    m_job = static_cast<Job>(*given);
    if (m_job == Job::Place)
        return linkPlacing(linker);
    for (const std::string_view field : {"pass", "strength", "amount", "color", "size"}) {
        if (linker.has(field))
            linker.fail(field, concat('\'', field, ":' goes with 'kind:' or 'shader:'"));
    }
}

void FilterActuator::linkPlacing(Linker& linker)
{
    if (linker.has("amount") && m_kind != FilterKind::MotionBlur && m_kind != FilterKind::Vignette)
        linker.fail("amount", "'amount:' goes with the kinds 'motion_blur' and 'vignette'; others have 'strength:'");
    if (linker.has("color") && m_kind != FilterKind::Vignette)
        linker.fail("color", "'color:' goes with the kind 'vignette'");
    if (linker.has("size") && m_kind != FilterKind::Pixelate)
        linker.fail("size", "'size:' goes with the kind 'pixelate'");
    if (m_kind != FilterKind::Custom)
        return;

    m_mentioned = &linker.world().service<MentionedFiles>();
    m_files = linker.runtime().files;
    // The Linker reports a missing file, as for any brick.
    const auto mention = [filters = m_filters, mentioned = m_mentioned, files = m_files](std::string_view path) {
        if (files && !path.empty() && mentioned->mention(AssetKind::Shader, path, *files))
            filters->mention(path);
    };
    if (const std::string* path = m_shader.fixed())
        return mention(*path);
    if (!linker.targetsOwner())
        return;
    linker.expectOfTarget("shader", [mention, shader = m_shader](Object owner) {
        Evaluation evaluation;
        mention(shader(evaluation, {owner, owner}));
        return Result<>();
    });
}

void FilterActuator::act(BrickCall& call, const Subject& subject) const
{
    if (m_job == Job::Place)
        return place(call, subject);
    const int pass = (m_job == Job::Enable ? m_enable : m_job == Job::Disable ? m_disable : m_remove)(call, subject);
    if (call.failed())
        return;
    if (m_job == Job::Remove)
        m_filters->remove(pass);
    else
        m_filters->setEnabled(pass, m_job == Job::Enable);
}

void FilterActuator::place(BrickCall& call, const Subject& subject) const
{
    const Filter filter{.kind = m_kind,
                        .shader = m_shader(call, subject),
                        .amount = m_amount(call, subject),
                        .color = m_color(call, subject),
                        .size = m_size(call, subject),
                        .strength = m_strength(call, subject),
                        .pass = m_pass(call, subject)};
    if (call.failed())
        return;
    if (m_kind == FilterKind::Custom) {
        if (m_mentioned->isMissing(filter.shader.text()))
            return;
        if (const Result<> found = m_mentioned->mention(AssetKind::Shader, filter.shader.text(), *m_files); !found) {
            call.fail(found.error().text());
            return;
        }
    }
    m_filters->place(filter, subject.target);
}

} // namespace kiln::logic
