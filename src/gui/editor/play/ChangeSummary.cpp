#include "gui/editor/play/ChangeSummary.h"

#include "core/base/Overloaded.h"
#include "core/scene/Document.h"
#include "gui/editor/DisplayName.h"
#include "gui/editor/QtText.h"

#include <QObject>
#include <QStringList>

namespace kiln {
namespace {

constexpr std::size_t mostSubjects = 8;

struct Effect {
    Name owner;          ///< An object's id, or a file.
    std::string subject; ///< Its label.
    QString what;        ///< Empty if the edit leaves no trace of its own.
    FieldKey key;
    std::optional<Value> value;
};

QString nameOf(FieldKey key)
{
    return displayName(key.isComponent() ? key.group : key.field);
}

bool differIn(const Record& first, const Record& second, FieldKey key)
{
    const Value* a = first.find(key);
    const Value* b = second.find(key);
    return a && b ? *a != *b : a != b;
}

Effect effectOf(const Edit& edit, const Scene& before, const Scene& after)
{
    const auto onPresence = [&](ObjectId id) {
        const SceneObject* was = before.find(id);
        const SceneObject* is = after.find(id);
        if (!was)
            return is ? Effect{id, is->label(), QObject::tr("added")} : Effect{};
        return Effect{id, was->label(), is ? QObject::tr("replaced") : QObject::tr("deleted")};
    };
    const Overloaded describe{
        [&](const SetField& set) {
            const SceneObject* was = before.find(set.object);
            const SceneObject* is = after.find(set.object);
            if (!was || !is || !differIn(was->record, is->record, set.key))
                return Effect{};
            return Effect{set.object, was->label(), nameOf(set.key), set.key,
                          set.key.isComponent() ? std::nullopt : is->valueOf(set.key)};
        },
        [&](const MoveObject& move) {
            const SceneObject* was = before.find(move.object);
            const SceneObject* is = after.find(move.object);
            const bool moved =
                was && is && (was->parent != is->parent || before.nextSibling(is->id) != after.nextSibling(is->id));
            return moved ? Effect{move.object, was->label(), QObject::tr("place in the tree")} : Effect{};
        },
        [&](const AddObjects& add) { return onPresence(add.objects.front().id); },
        [&](const RemoveObject& remove) { return onPresence(remove.object); },
        [](const SetMaterialField& set) {
            return Effect{set.file, set.file.text(), nameOf(set.key), set.key, set.value};
        },
        [](const SetFileText& set) { return Effect{set.file, set.file.text(), QObject::tr("edited")}; },
    };
    return std::visit(describe, edit);
}

} // namespace

QString PlayChange::text() const
{
    return subject + ": " + what + (value.isEmpty() ? "" : " = " + value);
}

std::vector<PlayChange> listChanges(const Document& document, const Edits& edits)
{
    Document changed = document;
    for (const Edit& edit : edits)
        std::ignore = changed.apply(edit); // A failure is reported when the edits are applied in earnest.

    std::vector<PlayChange> changes;
    std::map<std::tuple<std::string, std::string, QString>, std::size_t> places;
    for (std::size_t index = 0; index < edits.size(); ++index) {
        const Effect effect = effectOf(edits[index], document.scene(), changed.scene());
        if (effect.what.isEmpty())
            continue;
        const auto [place, isNew] =
            places.try_emplace({effect.owner.text(), effect.key.text(), effect.what}, changes.size());
        if (isNew)
            changes.push_back({toQt(effect.subject), effect.what});
        const QString value = effect.value ? toQt(effect.value->toml()) : QString();
        changes[place->second].value = value.contains('\n') || value.contains("\\n") ? QString() : value;
        changes[place->second].edits.push_back(index);
    }
    return changes;
}

QString summarizeChanges(const std::vector<PlayChange>& changes)
{
    if (changes.size() == 1)
        return changes.front().text().simplified();
    std::vector<std::pair<QString, QStringList>> subjects;
    for (auto change = changes.begin(); change != changes.end() && subjects.size() <= mostSubjects; ++change) {
        const auto known = std::ranges::find(subjects, change->subject, [](const auto& each) { return each.first; });
        if (known == subjects.end())
            subjects.emplace_back(change->subject, QStringList(change->what));
        else if (!known->second.contains(change->what))
            known->second << change->what;
    }

    QStringList parts;
    for (const auto& [subject, what] : subjects)
        parts << subject + ": " + what.join(", ");
    if (subjects.size() > mostSubjects)
        parts.back() = QObject::tr("and more");
    return parts.join("; ").simplified();
}

Edits keptEdits(const Document& document, const Edits& edits, const std::vector<PlayChange>& changes)
{
    if (std::ranges::all_of(changes, &PlayChange::isKept))
        return edits;
    std::vector<std::optional<bool>> choices(edits.size());
    for (const PlayChange& change : changes) {
        for (const std::size_t index : change.edits)
            choices[index] = change.isKept;
    }

    Document changed = document;
    Edits kept;
    for (std::size_t index = 0; index < edits.size(); ++index) {
        Edit edit = edits[index];
        // One that was not offered must not show on an object whose deletion is now left out.
        const auto* set = std::get_if<SetField>(&edit);
        if (!choices[index].value_or(!set || !document.scene().find(set->object)))
            continue;
        if (auto* add = std::get_if<AddObjects>(&edit); add && !changed.scene().find(add->before))
            add->before = {};
        if (auto* move = std::get_if<MoveObject>(&edit); move && !changed.scene().find(move->before))
            move->before = {};
        if (changed.apply(edit))
            kept.push_back(std::move(edit));
    }
    return kept;
}

} // namespace kiln
