// The part of Tweens that puts them in a saved game.

#include "core/base/Text.h"
#include "core/scene/Record.h"
#include "logic/time/Tweens.h"

#include <algorithm>

namespace kiln::logic {

void Tweens::save(Object object, Record& record) const
{
    int count = 0;
    for (auto [each, end] = m_tweens.equal_range(object.slot()); each != end; ++each) {
        const Tween& tween = *each->second;
        if (tween.object != object)
            continue;
        const Name group = concat("tween_", count++);
        const Plan plan = planOf(tween);
        record.add({{group, "key"}, StringList{tween.path.key.group.text(), tween.path.key.field.text()}});
        if (tween.path.axis)
            record.add({{group, "axis"}, *tween.path.axis});
        record.add({{group, "from"}, *plan.from});
        record.add({{group, "to"}, plan.to});
        record.add({{group, "seconds"}, plan.seconds});
        record.add({{group, "ease"}, static_cast<int>(plan.ease)});
        record.add({{group, "elapsed"}, tween.elapsed});
    }
}

void Tweens::restore(Object object, const Record& record)
{
    for (const auto& [entry, value, line] : record.entries()) {
        const StringList* key = entry.group.text().starts_with("tween_") ? value.getIf<StringList>() : nullptr;
        const Name group = entry.group;
        const auto number = [&](Name field, double highest) -> std::optional<double> {
            const Value* written = record.find({group, field});
            const double found = written ? written->number().value_or(-1) : -1;
            return found >= 0 && found <= highest ? std::optional(found) : std::nullopt;
        };
        if (!key || key->size() != 2 || !record.find({group, "from"}) || !record.find({group, "to"}))
            continue;

        FieldPath path{{(*key)[0], (*key)[1]}};
        path.place = ComponentRegistry::instance().find(path.key);
        if (path.place.field)
            path.axis = number("axis", countNumbers(path.place.field->type) - 1);
        else if (!path.key.isProperty() && !path.key.isUniform())
            continue;
        const Plan plan{*record.find({group, "from"}), *record.find({group, "to"}),
                        static_cast<float>(number("seconds", 1e30).value_or(0)),
                        static_cast<Ease>(number("ease", static_cast<int>(Ease::Bounce)).value_or(0))};
        if (const Result<Ticket> started = start(object, path, plan); started && !started->expired())
            std::prev(m_tweens.upper_bound(object.slot()))->second->elapsed = number("elapsed", 1e30).value_or(0);
    }
}

} // namespace kiln::logic
