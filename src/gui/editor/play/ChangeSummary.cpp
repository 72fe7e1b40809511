#include "gui/editor/play/ChangeSummary.h"

#include "core/base/Overloaded.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"

#include <QObject>
#include <QStringList>

namespace kiln {
namespace {

constexpr std::size_t mostSubjects = 8;

struct Change {
    std::string subject; ///< An object's label, or a file.
    QString what;        ///< Empty if the edit leaves no trace of its own.
};

QString nameOf(FieldKey key)
{
    return toQt(key.isComponent() ? key.group : key.field);
}

bool differIn(const Record& first, const Record& second, FieldKey key)
{
    const Value* a = first.find(key);
    const Value* b = second.find(key);
    return a && b ? *a != *b : a != b;
}

Change changeOf(const Edit& edit, const Scene& before, const Scene& after)
{
    const auto onlyIn = [](const Scene& scene, const Scene& other, ObjectId id, const QString& what) {
        return scene.find(id) && !other.find(id) ? Change{scene.find(id)->label(), what} : Change{};
    };
    const Overloaded describe{
        [&](const SetField& set) {
            const SceneObject* was = before.find(set.object);
            const SceneObject* is = after.find(set.object);
            const bool changed = was && is && differIn(was->record, is->record, set.key);
            return changed ? Change{was->label(), nameOf(set.key)} : Change{};
        },
        [&](const MoveObject& move) {
            const SceneObject* was = before.find(move.object);
            const SceneObject* is = after.find(move.object);
            const bool moved =
                was && is && (was->parent != is->parent || before.nextSibling(is->id) != after.nextSibling(is->id));
            return moved ? Change{was->label(), QObject::tr("place in the tree")} : Change{};
        },
        [&](const AddObjects& add) {
            const ObjectId id = add.objects.front().id;
            if (before.find(id) && after.find(id))
                return Change{before.find(id)->label(), QObject::tr("replaced")};
            return onlyIn(after, before, id, QObject::tr("added"));
        },
        [&](const RemoveObject& remove) { return onlyIn(before, after, remove.object, QObject::tr("deleted")); },
        [](const SetMaterialField& set) { return Change{set.file.text(), nameOf(set.key)}; },
        [](const SetFileText& set) { return Change{set.file.text(), QObject::tr("edited")}; },
    };
    return std::visit(describe, edit);
}

} // namespace

QString summarizeChanges(const Document& document, const Edits& edits)
{
    Document changed = document;
    for (const Edit& edit : edits)
        std::ignore = changed.apply(edit); // A failure is reported when the edits are applied in earnest.

    std::vector<std::pair<std::string, QStringList>> subjects;
    for (auto edit = edits.begin(); edit != edits.end() && subjects.size() <= mostSubjects; ++edit) {
        const Change change = changeOf(*edit, document.scene(), changed.scene());
        if (change.what.isEmpty())
            continue;
        const auto known = std::ranges::find(subjects, change.subject, [](const auto& each) { return each.first; });
        if (known == subjects.end())
            subjects.emplace_back(change.subject, QStringList(change.what));
        else if (!known->second.contains(change.what))
            known->second << change.what;
    }

    QStringList parts;
    for (const auto& [subject, what] : subjects)
        parts << toQt(subject) + ": " + what.join(", ");
    if (subjects.size() > mostSubjects)
        parts.back() = QObject::tr("and more");
    return parts.join("; ").simplified();
}

} // namespace kiln
