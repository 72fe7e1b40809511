#pragma once

#include "core/scene/Scene.h"

#include <array>

// What a merge could not decide stays in the file as data, with our version in effect. A Record has it in notes:
//
//     conflicts."Transform.position" = {mine = [1, 0, 0], theirs = [2, 0, 0]}    a side that is left out sets nothing
//     conflicts."Light.*" = {theirs = {range = 5.0}}                             a whole component
//     conflicts.parent = {mine = "chest", theirs = ""}
//     conflicts."this object" = {mine = "kept", theirs = "deleted"}
//
// Logic text has it in two marked comments above the statement.

namespace kiln {

enum class MergeSide { Mine, Theirs };

struct MergeConflict {
    enum class Kind {
        Field,
        Component,
        Parent,
        Object,
        Statement,
        Unreadable, ///< A note that was damaged by hand. All that can be done is to remove it.
    };

    struct Version {
        std::string shown; ///< For people.
        std::string word;  ///< A parent's id, a statement, `kept` or `deleted`.
        Record values;     ///< Of a field or a component, as RawValues.
    };

    static inline const Name group = "conflicts";
    static constexpr std::string_view wholeObject = "this object";
    static constexpr std::string_view wholeComponent = ".*";
    static constexpr std::string_view kept = "kept";
    static constexpr std::string_view deleted = "deleted";
    static constexpr std::string_view mineMark = "#@ conflict mine: ";
    static constexpr std::string_view theirsMark = "#@ conflict theirs: ";

    Kind kind = Kind::Unreadable;
    Location location;
    ObjectId object;     ///< Empty outside a scene's objects.
    std::string owner;   ///< That object's label.
    std::string subject; ///< "Transform.position", or "a rule". Empty for a whole object.
    std::string why;     ///< May be empty.
    FieldKey note;       ///< The key that holds the conflict.
    FieldKey key;        ///< The field or the component.
    int index = 0;       ///< Of a Statement, among the conflicts of its text.
    std::array<Version, 2> versions;

    const Version& of(MergeSide side) const { return versions[side == MergeSide::Mine ? 0 : 1]; }
    /// "Coin, Transform.position"
    std::string title() const;
    /// Names the object, the field and both values.
    Error error() const;
    static bool isMessage(std::string_view message);
};

/// Adds a note, beside any earlier one on the same subject. The versions are TOML.
void noteConflict(Record& record, std::string_view subject, const std::optional<std::string>& mine,
                  const std::optional<std::string>& theirs, std::string_view why = {});
/// Adds a note from another record in the same way.
void adoptConflict(Record& record, FieldKey note, const Value& value);

std::vector<MergeConflict> conflictsOf(const Record& record, const std::string& file);
std::vector<MergeConflict> conflictsOf(const Scene& scene);
std::vector<MergeConflict> conflictsOfLogic(std::string_view text, const Location& firstLine);

/// False only for a text of any kind that has none, which is then not worth parsing.
bool mayHoldConflicts(std::string_view text);

} // namespace kiln
