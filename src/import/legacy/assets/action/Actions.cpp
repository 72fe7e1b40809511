#include "import/legacy/assets/action/Actions.h"

#include "core/base/Text.h"
#include "core/keyframes/Clip.h"

namespace kiln::legacy::assets {
namespace {

/// Of a path such as `pose.bones["Hand"].location`.
Subject subjectOf(const std::string& path)
{
    const std::size_t open = path.find("[\"");
    const std::string_view owner = std::string_view(path).substr(0, open);
    const bool isBone = owner == "pose.bones" || owner == "pose.pose_channels";
    if (open == std::string::npos || !(isBone || owner == "key_blocks" || owner == "keys"))
        return {Subject::Owner::Object, "", path};
    Subject subject{isBone ? Subject::Owner::Bone : Subject::Owner::ShapeKey};
    std::size_t place = open + 2;
    for (; place < path.size() && path[place] != '"'; ++place) {
        place += path[place] == '\\' && place + 1 < path.size() ? 1 : 0;
        subject.item += path[place];
    }
    const std::string_view rest = std::string_view(path).substr(std::min(place + 2, path.size()));
    subject.property = rest.substr(rest.starts_with('.') ? 1 : 0);
    return subject;
}

} // namespace

glm::vec4 Channels::at(double frame, glm::vec4 own) const
{
    for (int index = 0; index < 4; ++index) {
        if (const std::optional<Curve>& curve = curves[index])
            own[index] = curve->at(frame);
    }
    return own;
}

const Channels* Action::find(const Subject& subject) const
{
    const auto found = subjects.find(subject);
    return found == subjects.end() ? nullptr : &found->second;
}

Actions::Actions(Conversion& conversion) : m_conversion(&conversion)
{
    // This also opens any library that only an action leads to.
    for (const Struct object : conversion.objects) {
        const Struct own = object.follow("adt").follow("action");
        for (const Struct actuator : object.list("actuators")) {
            const Struct data = actuator.follow("data");
            double& reach = m_reaches[data.has("act") ? data.follow("act") : own];
            reach = std::max<double>({reach, data.number("sta"), data.number("end")});
        }
    }
    for (const BlendFile* file : std::vector(conversion.files.opened())) {
        for (const Struct action : file->all("AC"))
            of(action);
    }
}

const Action& Actions::of(Struct source)
{
    const auto [place, isNew] = m_actions.try_emplace(source);
    Action& action = place->second;
    if (!isNew)
        return action;
    // As the model importer would change it.
    std::string wish = source.name();
    std::ranges::replace_if(wish, [](unsigned char each) { return each < ' ' || each == 0x7f; }, ' ');
    wish = trim(wish).empty() ? "Action" : std::string(trim(wish));
    int& serial = m_names[wish];
    ++serial;
    action.name = wish;
    if (serial > 1) {
        while (!m_names.emplace(concat(wish, ' ', serial), 1).second)
            ++serial;
        action.name = concat(wish, ' ', serial);
    }
    readCurves(source, action);
    m_all.push_back(&action);
    return action;
}

void Actions::readCurves(Struct source, Action& action) const
{
    constexpr unsigned muted = 16;
    bool isEndless = false;
    for (const Struct each : source.list("curves")) {
        const auto index = static_cast<std::size_t>(each.integer("array_index"));
        if (each.flag("flag", muted) || each.follow("grp").flag("flag", muted) || index >= 4)
            continue;
        Curve curve(each);
        if (curve.isEmpty())
            continue;
        isEndless = isEndless || curve.isEndless();
        action.lastFrame = std::max(action.lastFrame, curve.lastKey());
        action.subjects[subjectOf(each.text("rna_path"))].curves[index] = std::move(curve);
    }
    if (isEndless) {
        const auto reach = m_reaches.find(source);
        const double sceneEnd = m_conversion->startScene.part("r").number("efra", 250.0f);
        action.lastFrame = std::max(action.lastFrame, reach == m_reaches.end() ? sceneEnd : reach->second);
    }
    action.lastFrame = std::min(action.lastFrame, (keyframes::latestTime - 1) * m_conversion->framesPerSecond);
}

} // namespace kiln::legacy::assets
