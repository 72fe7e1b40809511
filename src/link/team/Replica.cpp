#include "link/team/Replica.h"

#include "core/base/Overloaded.h"
#include "core/formats/InlineCodec.h"
#include "core/scene/History.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace kiln::team {
namespace {

std::optional<Value> copyOf(const Value* value)
{
    return value ? std::optional(*value) : std::nullopt;
}

/// Of an edit that has passed its check, and is about to be applied.
Edit inverseOf(const Document& document, const Edit& edit)
{
    const Scene& scene = document.scene();
    const Overloaded invert{
        [&](const SetField& set) -> Edit {
            return SetField{set.object, set.key, copyOf(scene.find(set.object)->record.find(set.key))};
        },
        [&](const SetMaterialField& set) -> Edit {
            return SetMaterialField{set.file, set.key, copyOf(document.editedMaterial(set.file)->record.find(set.key))};
        },
        [&](const SetFileText& set) -> Edit { return SetFileText{set.file, *document.text(set.file.text())}; },
        [&](const AddObjects& add) -> Edit { return RemoveObject{add.objects.front().id}; },
        [&](const RemoveObject& remove) -> Edit {
            return AddObjects{branchOf(scene, remove.object).objects, scene.nextSibling(remove.object)};
        },
        [&](const MoveObject& move) -> Edit {
            return MoveObject{move.object, scene.find(move.object)->parent, scene.nextSibling(move.object)};
        },
    };
    return std::visit(invert, edit);
}

} // namespace

const std::string* wholeTextOf(const Edit& edit)
{
    if (const auto* set = std::get_if<SetField>(&edit); set && set->key == ObjectKey::logic && set->value)
        return set->value->getIf<std::string>();
    const auto* set = std::get_if<SetFileText>(&edit);
    return set ? &set->text : nullptr;
}

Replica::Replica(Document& document, History& history) : m_document(&document), m_history(&history)
{
    document.addObserver(*this);
}

Replica::~Replica()
{
    m_document->removeObserver(*this);
}

Proposal Replica::propose()
{
    Proposal proposal;
    for (const Pending& pending : m_pending) {
        proposal.edits.push_back(pending.edit);
        proposal.bases.push_back(pending.base);
    }
    m_proposed = m_pending.size();
    m_lastSets.clear();
    return proposal;
}

void Replica::confirm()
{
    assert(!m_isLifted);
    m_pending.erase(m_pending.begin(), m_pending.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_proposed, 0)));
}

void Replica::confirmAs(const Edits& applied)
{
    // Most often nobody came between, and the docks need not see the edits go and come again.
    const auto isApplied = [](const Pending& pending, const Edit& edit) {
        return pending.inverse && encode(pending.edit) == encode(edit);
    };
    if (!m_isLifted && std::ranges::equal(m_pending | std::views::take(m_proposed), applied, isApplied))
        return confirm();
    lift();
    for (; m_proposed > 0; --m_proposed)
        m_pending.pop_front();
    for (const Edit& edit : applied)
        std::ignore = applyUnheard(edit);
}

Result<> Replica::applyTheirs(const Edit& edit)
{
    lift();
    if (const Result<Edit> applied = applyUnheard(edit); !applied)
        return applied.error();
    // A pending edit of the same value comes later and wins, so that one can still be undone. Texts are merged instead.
    const std::optional<ValuePlace> place = placeSetBy(edit);
    if (!place || wholeTextOf(edit)
        || std::ranges::none_of(m_pending, [&](const Pending& each) { return placeSetBy(each.edit) == place; }))
        m_history->yieldTo(edit);
    m_history->markUnsaved();
    return {};
}

void Replica::lift()
{
    if (std::exchange(m_isLifted, true))
        return;
    for (Pending& pending : std::views::reverse(m_pending)) {
        if (const std::optional<Edit> inverse = std::exchange(pending.inverse, {}))
            std::ignore = applyUnheard(*inverse);
    }
}

bool Replica::layOn()
{
    if (!std::exchange(m_isLifted, false))
        return false;
    m_lastSets.clear();
    for (Pending& pending : m_pending) {
        if (Result<Edit> inverse = applyUnheard(fittedTo(m_document->scene(), pending.edit)))
            pending.inverse = std::move(*inverse);
    }
    return true;
}

void Replica::beforeEdit(const Edit& edit)
{
    if (m_isApplying)
        return;
    assert(!m_isLifted);
    const std::optional<ValuePlace> place = placeSetBy(edit);
    if (const auto earlier = place ? m_lastSets.find(*place) : m_lastSets.end(); earlier != m_lastSets.end()) {
        earlier->second->edit = edit;
        return;
    }
    const Edit inverse = inverseOf(*m_document, edit);
    m_pending.push_back({edit, inverse, wholeTextOf(inverse) ? *wholeTextOf(inverse) : std::string()});
    if (place)
        m_lastSets[*place] = &m_pending.back();
    else
        m_lastSets.clear();
}

Result<Edit> Replica::applyUnheard(const Edit& edit)
{
    const QScopedValueRollback applying(m_isApplying, true);
    return m_document->apply(edit);
}

} // namespace kiln::team
