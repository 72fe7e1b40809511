#pragma once

#include "core/scene/Record.h"
#include "import/legacy/rigs/BoneTable.h"

#include <optional>
#include <set>

namespace kiln::legacy {

class ImportReport;

/// `bConstraint.type`.
enum class BoneConstraintType {
    ChildOf = 1,
    TrackTo = 2,
    Ik = 3,
    LimitRotation = 5,
    LimitLocation = 6,
    LimitScale = 7,
    CopyRotation = 8,
    CopyLocation = 9,
    CopyScale = 10,
    LockedTrack = 13,
    StretchTo = 15,
    DampedTrack = 21,
    CopyTransforms = 23,
};

/// Turns the constraints of one armature's bones into objects with a BoneConstraint.
class BoneConstraints {
public:
    BoneConstraints(ImportReport& report, Struct armature, const BoneTable& bones);

    /// In the order in which they act.
    std::vector<Record> convert();

private:
    using Bone = BoneTable::Entry;

    /// One constraint on its way.
    struct Job {
        const Bone& bone;
        Struct constraint;
        Struct data;
        Record record;
        StringList differences;

        void set(Name field, Value value) { record.exchange({"BoneConstraint", field}, std::move(value)); }
    };

    /// The bones that an IK constraint turns, from its tip up.
    std::vector<const Bone*> chainOf(const Bone& bone, Struct data) const;
    std::map<const Bone*, std::size_t> rankChains() const;
    std::optional<Record> convertOne(const Bone& bone, Struct constraint);
    /// False for a type that Kiln lacks.
    bool fill(Job& job);
    void fillIk(Job& job);
    void fillCopy(Job& job, const char* kind);
    void fillChildOf(Job& job);
    void fillLimit(Job& job, const char* kind);
    static void fillTrack(Job& job, const char* axis, const char* up);
    void fillSpace(Job& job, bool ofTarget);
    void aim(Job& job, bool isPole);
    std::optional<Record> ikLimitOf(const Bone& bone);
    Record restOf(const Bone& bone) const;

    ImportReport& m_report;
    Struct m_armature;
    const BoneTable& m_bones;
    std::map<Struct, BoneTable> m_targets;
    std::set<const Bone*> m_measured; ///< From their rest, by some constraint.
};

} // namespace kiln::legacy
