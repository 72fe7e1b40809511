#include "gui/editor/timeline/Timeline.h"

#include "core/files/FileIo.h"
#include "core/formats/ClipFile.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/project/FreePath.h"
#include "gui/editor/timeline/ClipRules.h"
#include "gui/editor/timeline/KeyableFields.h"

namespace kiln {

Timeline::Timeline(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(&workspace)
{
    m_clock.setInterval(16);
    connect(&m_clock, &QTimer::timeout, this, &Timeline::advance);
    connect(&workspace, &Workspace::selectionChanged, this, &Timeline::refresh);
    connect(&workspace, &Workspace::stageChanged, this, &Timeline::refresh);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        leaveStage();
        emit clipReplaced();
    });
    connect(&workspace, &Workspace::opened, this, [this] { m_chosen.clear(); });
    connect(&workspace, &Workspace::typesChanged, this, [this] {
        const std::string path = std::exchange(m_open, {}).path();
        m_open.read(m_workspace->document(), path);
        show();
    });
    refresh();
}

Timeline::~Timeline()
{
    leaveStage();
}

void Timeline::choose(const std::string& path)
{
    m_chosen[m_object] = path;
    refresh();
}

void Timeline::makeClip()
{
    const Object shown = m_workspace->stage().world().find(m_object);
    if (!shown)
        return;
    const ProjectFiles& files = m_workspace->document().files();
    const std::string path = freePath(files, "clips", shown.name().empty() ? "clip" : shown.name(), ".clip");
    if (const Result<> written = writeIntoProject(files, path, canonicalText(keyframes::Clip())); !written)
        return m_workspace->reportFailure(written.error());
    choose(path);
}

void Timeline::setTime(double seconds)
{
    m_clock.stop();
    m_time = std::clamp(seconds, 0.0, keyframes::latestTime);
    setPreviewing(true);
}

void Timeline::skipToKey(bool forwards)
{
    std::optional<double> nearest;
    for (const keyframes::KeyTrack& track : clip().tracks) {
        for (const keyframes::Keyframe& each : track.keys) {
            const bool isThatWay = forwards ? each.time > m_time : each.time < m_time;
            if (isThatWay && (!nearest || std::abs(each.time - m_time) < std::abs(*nearest - m_time)))
                nearest = each.time;
        }
    }
    setTime(nearest.value_or(forwards ? m_time : 0.0));
}

void Timeline::setPlaying(bool playing)
{
    halt();
    if (playing && canPreview() && clip().duration() > 0.0) {
        m_time = m_time < clip().duration() ? m_time : 0.0;
        m_isPreviewing = true;
        m_sinceFrame.start();
        m_clock.start();
    }
    show();
}

bool Timeline::canPreview() const
{
    return m_open.isUsable() && !m_workspace->inScratch();
}

void Timeline::setPreviewing(bool previewing)
{
    m_isPreviewing = previewing;
    show();
}

void Timeline::key(const std::vector<FieldKey>& fields)
{
    halt();
    Record values;
    Keys made;
    for (const FieldKey field : fields) {
        if (const std::optional<Value> value = shownValueOf(*m_workspace, m_object, field)) {
            values.add({field, *value});
            made.push_back({field, m_time});
        }
    }
    if (made.empty() || !m_open.isUsable())
        return show();
    m_selection = std::move(made);
    m_isPreviewing = true;
    m_workspace->apply(tr("Set Key"), {m_open.editToKey(values, m_time)});
}

void Timeline::keyAll()
{
    std::vector<FieldKey> fields;
    for (const Result<keyframes::Channel>& channel : m_open.channels()) {
        if (channel)
            fields.push_back(channel->path().key);
    }
    key(fields);
}

void Timeline::removeTrack(FieldKey field)
{
    keyframes::Clip edited = clip();
    std::erase_if(edited.tracks, [field](const keyframes::KeyTrack& track) { return track.field == field; });
    apply(tr("Remove Track"), edited);
}

void Timeline::select(Keys keys)
{
    m_selection = std::move(keys);
    show();
}

void Timeline::removeSelected()
{
    if (m_selection.empty())
        return;
    keyframes::Clip edited = clip();
    edited.removeKeys(m_selection);
    apply(tr("Delete Keys"), edited);
}

void Timeline::setInterpolation(keyframes::Interpolation interpolation)
{
    if (m_selection.empty())
        return;
    keyframes::Clip edited = clip();
    edited.setInterpolation(m_selection, interpolation);
    apply(tr("Change Interpolation"), edited);
}

void Timeline::moveKeys(keyframes::Clip before, const Keys& keys, double seconds)
{
    m_selection = before.moveKeys(keys, seconds);
    apply(tr("Move Keys"), before);
}

void Timeline::apply(const QString& label, const keyframes::Clip& edited)
{
    if (m_open.isUsable())
        m_workspace->apply(label, {m_open.editTo(edited)});
}

void Timeline::refresh()
{
    const ObjectId active = m_workspace->activeObject();
    const std::string path = pathFor(active);
    const bool isOther = std::exchange(m_object, active) != active || path != m_open.path();
    m_open.read(m_workspace->document(), path);
    std::erase_if(m_selection, [&](const keyframes::KeyId& each) { return isOther || !clip().find(each); });
    if (isOther) {
        m_time = 0.0;
        m_isPreviewing = false;
        emit clipReplaced();
    }
    show();
}

std::string Timeline::pathFor(ObjectId id) const
{
    if (id.empty())
        return {};
    const auto chosen = m_chosen.find(id); // If its file has been moved, the object's logic may know where to.
    if (chosen != m_chosen.end() && (chosen->second.empty() || m_workspace->document().files().resolve(chosen->second)))
        return chosen->second;
    const SceneObject* written = m_workspace->scene().find(id);
    const StringList played = written ? clipsPlayedBy(*written) : StringList();
    return played.empty() ? std::string() : played.front();
}

void Timeline::show()
{
    m_isPreviewing = m_isPreviewing && canPreview();
    if (!m_isPreviewing)
        halt();
    ClipDisplay& display = ClipDisplay::of(*m_workspace);
    m_display = display.weak_from_this();
    ClipPath path = m_open.pathOf(m_object, m_selection);
    const bool looksDifferent = m_isPreviewing || display.isPreviewing() || path != display.path;
    display.path = std::move(path);
    if (m_isPreviewing) {
        display.preview(m_workspace->stage().instance(), m_object, m_open.valuesAt(m_time),
                        [this](const Record& values) {
                            halt();
                            return m_open.editToKey(values, m_time);
                        });
    } else {
        display.endPreview();
    }
    if (looksDifferent)
        m_workspace->showRunning({});
    emit changed();
}

void Timeline::leaveStage()
{
    halt();
    m_isPreviewing = false;
    if (const std::shared_ptr<ClipDisplay> display = m_display.lock()) {
        display->endPreview();
        display->path = {};
    }
}

void Timeline::advance()
{
    const double duration = clip().duration();
    if (duration <= 0.0)
        return setPlaying(false);
    m_time = std::fmod(m_time + static_cast<double>(m_sinceFrame.nsecsElapsed()) * 1e-9, duration);
    m_sinceFrame.start();
    show();
}

/// On a moment that reads well in a file, since a key may be set there.
void Timeline::halt()
{
    if (isPlaying())
        m_time = std::round(m_time * 100) / 100;
    m_clock.stop();
}

} // namespace kiln
