#include "core/scene/History.h"

#include "core/base/Overloaded.h"
#include "core/scene/Document.h"

#include <algorithm>
#include <ranges>

namespace kiln {
namespace {

bool holds(const Record& record, FieldKey key, const std::optional<Value>& value)
{
    const Value* current = record.find(key);
    return current ? value == *current : !value;
}

/// Whether applying the edit would leave the document as it is.
bool isIdle(const Document& document, const Edit& edit)
{
    const Scene& scene = document.scene();
    const Overloaded idle{
        [&](const SetField& set) {
            return scene.find(set.object) && holds(scene.find(set.object)->record, set.key, set.value);
        },
        [&](const SetMaterialField& set) {
            const SettingsFile* material = document.editedMaterial(set.file);
            return material && holds(material->record, set.key, set.value);
        },
        [&](const SetFileText& set) {
            const Result<std::string> text = document.text(set.file.text());
            return text && *text == set.text;
        },
        [&](const MoveObject& move) {
            const SceneObject* object = scene.find(move.object);
            return object && object->parent == move.parent && scene.nextSibling(move.object) == move.before;
        },
        [](const auto&) { return false; },
    };
    return std::visit(idle, edit);
}

} // namespace

Result<> History::apply(std::string label, const Edits& edits)
{
    Edits inverse;
    for (const Edit& edit : edits) {
        Result<Edit> undone = m_document->apply(edit);
        if (!undone) {
            revert(inverse);
            return undone.error();
        }
        inverse.push_back(std::move(*undone));
    }
    for (Edit& each : inverse) {
        if (isFirstToTouch(each))
            m_gesture.inverse.push_back(std::move(each));
    }
    m_gesture.label = std::move(label);
    if (!m_inGesture)
        finishStep();
    return {};
}

bool History::isFirstToTouch(const Edit& edit)
{
    // Undoing a step needs only the value that each field had before it.
    if (const std::optional<ValuePlace> place = placeSetBy(edit))
        return m_touched.insert(*place).second;
    m_touched.clear();
    return true;
}

void History::beginGesture()
{
    endGesture();
    m_inGesture = true;
}

void History::endGesture()
{
    m_inGesture = false;
    finishStep();
}

void History::cancelGesture()
{
    revert(std::exchange(m_gesture.inverse, {}));
    endGesture();
}

void History::undo()
{
    takeStep(m_done, m_undone);
}

void History::redo()
{
    takeStep(m_undone, m_done);
}

void History::yieldTo(const Edit& theirs)
{
    for (std::vector<Step>* steps : {&m_done, &m_undone}) {
        for (Step& step : *steps)
            std::erase_if(step.inverse,
                          [&](const Edit& own) { return wouldTakeBack(m_document->scene(), own, theirs); });
        std::erase_if(*steps, [](const Step& step) { return step.inverse.empty(); });
    }
}

void History::markSaved()
{
    finishStep();
    m_savedStep = currentStep();
}

Edits History::revert(const Edits& inverse)
{
    Edits again;
    for (const Edit& edit : std::views::reverse(inverse)) {
        // This fails only if a file has since been removed or spoilt, or a team mate has removed the object.
        if (Result<Edit> undone = m_document->apply(fittedTo(m_document->scene(), edit)))
            again.push_back(std::move(*undone));
    }
    return again;
}

void History::finishStep()
{
    Step step = std::exchange(m_gesture, {});
    m_touched.clear();
    if (std::ranges::all_of(step.inverse, [this](const Edit& edit) { return isIdle(*m_document, edit); }))
        return;
    step.id = ++m_lastStep;
    m_done.push_back(std::move(step));
    m_undone.clear();
}

void History::takeStep(std::vector<Step>& from, std::vector<Step>& to)
{
    endGesture();
    if (from.empty())
        return;
    Step step = std::move(from.back());
    from.pop_back();
    step.inverse = revert(step.inverse);
    to.push_back(std::move(step));
}

} // namespace kiln
