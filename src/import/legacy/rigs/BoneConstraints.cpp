#include "import/legacy/rigs/BoneConstraints.h"

#include "core/base/Text.h"
#include "import/legacy/ImportReport.h"
#include "import/legacy/rigs/Rigs.h"

namespace kiln::legacy {
namespace {

std::string titleOfBoneConstraint(int type)
{
    static const std::map<int, std::string> titles{
        {4, "Follow Path"}, {11, "Script"},           {12, "Action"},          {14, "Limit Distance"},
        {16, "Floor"},      {17, "Rigid Body Joint"}, {18, "Clamp To"},        {19, "Transformation"},
        {20, "Shrinkwrap"}, {22, "Spline IK"},        {24, "Maintain Volume"}, {25, "Pivot"}};
    const auto found = titles.find(type);
    return found == titles.end() ? concat("type ", type) : found->second;
}

bool isIkConstraint(Struct constraint)
{
    return constraint.integer("type") == static_cast<int>(BoneConstraintType::Ik);
}

Record startBoneConstraint(const std::string& bone, const std::string& name)
{
    return {{ObjectKey::name, constraintName(bone, name)}, {{"BoneConstraint", "bone"}, bone}};
}

} // namespace

BoneConstraints::BoneConstraints(ImportReport& report, Struct armature, const BoneTable& bones)
    : m_report(report)
    , m_armature(armature)
    , m_bones(bones)
{}

/// A chain is solved as one when its top bone's turn comes, after its bones' other constraints.
std::map<const BoneConstraints::Bone*, std::size_t> BoneConstraints::rankChains() const
{
    std::map<const Bone*, std::size_t> chainRanks;
    for (const Bone& bone : m_bones.all()) {
        for (const Struct constraint : bone.channel.list("constraints")) {
            const Struct data = constraint.follow("data");
            if (!isIkConstraint(constraint) || !data.follow("tar"))
                continue;
            const std::vector<const Bone*> chain = chainOf(bone, data);
            for (const Bone* member : chain) {
                std::size_t& rank = chainRanks.try_emplace(member, member->rank).first->second;
                rank = std::min(rank, chain.back()->rank);
            }
        }
    }
    return chainRanks;
}

std::vector<Record> BoneConstraints::convert()
{
    const std::map<const Bone*, std::size_t> chainRanks = rankChains();
    std::multimap<std::tuple<std::size_t, bool, std::size_t>, Record> ordered;
    std::set<const Bone*> chained;
    for (const Bone& bone : m_bones.all()) {
        for (const Struct constraint : bone.channel.list("constraints")) {
            std::optional<Record> record = convertOne(bone, constraint);
            if (!record)
                continue;
            const bool isIk = isIkConstraint(constraint);
            const std::vector<const Bone*> chain = isIk ? chainOf(bone, constraint.follow("data")) : std::vector{&bone};
            const auto found = chainRanks.find(chain.empty() ? &bone : chain.front());
            ordered.emplace(std::tuple(found == chainRanks.end() ? bone.rank : found->second, isIk, bone.rank),
                            std::move(*record));
            if (isIk)
                chained.insert(chain.begin(), chain.end());
        }
    }

    std::vector<Record> records;
    records.reserve(ordered.size() + 2 * chained.size() + m_measured.size());
    for (auto& [order, record] : ordered)
        records.push_back(std::move(record));
    for (const Bone* bone : chained) {
        if (std::optional<Record> limit = ikLimitOf(*bone))
            records.push_back(std::move(*limit));
    }
    for (const Bone* bone : m_measured)
        records.push_back(restOf(*bone));
    return records;
}

std::vector<const BoneConstraints::Bone*> BoneConstraints::chainOf(const Bone& bone, Struct data) const
{
    constexpr int longest = 64;
    const auto parentOf = [this](const Bone& each) { return each.parent < 0 ? nullptr : &m_bones.all()[each.parent]; };
    const int count = data.integer("rootbone") > 0 ? std::min(data.integer("rootbone"), longest) : longest;
    const bool usesTail = data.flag("flag", 1);
    std::vector<const Bone*> chain;
    for (const Bone* each = usesTail ? &bone : parentOf(bone); each && std::ssize(chain) < count;
         each = parentOf(*each))
        chain.push_back(each);
    return chain;
}

std::optional<Record> BoneConstraints::convertOne(const Bone& bone, Struct constraint)
{
    Job job{bone, constraint, constraint.follow("data"), startBoneConstraint(bone.name, constraint.name())};
    const std::string part = concat("constraint '", constraint.name(), "' of bone '", bone.name, "'");
    if (!fill(job)) {
        m_report.leftOut(
            m_armature.name(), part,
            concat("Kiln has no ", titleOfBoneConstraint(constraint.integer("type")), " constraint for bones"));
        return std::nullopt;
    }
    if (constraint.flag("flag", 512))
        job.set("enabled", false);
    if (const float influence = std::clamp(constraint.number("enforce", 1.0f), 0.0f, 1.0f); influence != 1.0f)
        job.set("influence", influence);
    if (job.differences.empty())
        m_report.converted(m_armature.name(), part, "a BoneConstraint");
    else
        m_report.approximated(m_armature.name(), part, join(job.differences, "; "));
    return std::move(job.record);
}

std::optional<Record> BoneConstraints::ikLimitOf(const Bone& bone)
{
    if (!bone.channel.flag("ikflag", 63))
        return std::nullopt;
    glm::vec3 axes(0.0f);
    glm::vec3 least(0.0f);
    glm::vec3 most(0.0f);
    for (int axis = 0; axis < 3; ++axis) {
        const bool isLocked = bone.channel.flag("ikflag", 1U << axis);
        const bool isLimited = bone.channel.flag("ikflag", 8U << axis);
        const auto read = [&](const char* member) {
            return glm::degrees(
                std::clamp(bone.channel.number(member, 0.0f, axis), -glm::pi<float>(), glm::pi<float>()));
        };
        axes[axis] = isLocked || isLimited ? 1.0f : 0.0f;
        if (isLimited && !isLocked) {
            least[axis] = read("limitmin");
            most[axis] = read("limitmax");
        }
    }
    m_measured.insert(&bone);
    Job job{bone, {}, {}, startBoneConstraint(bone.name, "IK limits")};
    job.set("kind", "ik_limit");
    job.set("axes", axes);
    job.set("least", least);
    job.set("most", most);
    m_report.converted(m_armature.name(), concat("IK limits of bone '", bone.name, "'"), "a BoneConstraint");
    return std::move(job.record);
}

Record BoneConstraints::restOf(const Bone& bone) const
{
    const Transform rest = m_bones.restOf(bone);
    Record record = startBoneConstraint(bone.name, "at rest");
    record.add({{"BoneConstraint", "kind"}, "rest"});
    record.add({ObjectKey::position, rest.position});
    record.add({ObjectKey::rotation, rest.euler()});
    return record;
}

} // namespace kiln::legacy
