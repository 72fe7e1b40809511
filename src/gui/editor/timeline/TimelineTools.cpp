#include "gui/editor/timeline/TimelineTools.h"

#include "core/scene/Scene.h"
#include "gui/editor/DisplayName.h"
#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetBox.h"
#include "gui/editor/canvas/AddList.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/timeline/ClipRules.h"
#include "gui/editor/timeline/KeyableFields.h"
#include "gui/editor/timeline/Timeline.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/fields/NumberField.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace kiln {
namespace {

/// The index of the one that all selected keys have, or else -1.
int commonInterpolation(const Timeline& timeline)
{
    int common = -1;
    for (const keyframes::KeyId& id : timeline.selection()) {
        const keyframes::Keyframe* key = timeline.clip().find(id);
        const int index = key ? static_cast<int>(key->interpolation) : common;
        if (common >= 0 && index != common)
            return -1;
        common = index;
    }
    return common;
}

CanvasChoice choiceOfTrack(FieldKey key, std::size_t index)
{
    const auto [component, field] = ComponentRegistry::instance().find(key);
    return {QString::number(index), trackTitle(key), displayName(component ? component->type->name : key.group),
            plainDescription(field ? field->doc : key.text()), theme::warning};
}

} // namespace

TimelineTools::TimelineTools(Timeline& timeline)
    : m_timeline(&timeline)
    , m_clip(new AssetBox(timeline.workspace(), AssetKind::Clip, tr("No clip")))
    , m_time(new NumberField({.min = 0.0, .max = keyframes::latestTime, .unit = "s"}))
    , m_interpolation(new ChoiceBox)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 4, 0);
    row->setSpacing(3);
    m_clip->setAccessibleName(tr("Clip"));
    m_clip->setMaximumWidth(170);
    m_clip->addCommand(tr("New Clip"), [this] { m_timeline->makeClip(); });
    row->addWidget(m_clip, 100);
    m_addTrack = addButton("addTrack", "add", tr("Add a track for a field or a property"), tr("Track"));
    m_key = addButton("keyAll", "keyframe", tr("Key all tracks at the playhead  (K)"), tr("Key"));
    m_interpolation->setObjectName("interpolation");
    m_interpolation->setToolTip(tr("How values go on from the selected keys"));
    m_interpolation->setPlaceholderText(tr("Curve"));
    m_interpolation->setFixedWidth(92);
    for (const char* name : keyframes::interpolationNames)
        m_interpolation->addItem(displayName(name));
    row->addWidget(m_interpolation);

    row->addStretch(1);
    m_earlier = addButton("earlierKey", "chevron-left", tr("Go to the key before  (Left)"));
    m_play = addButton("playClip", "play", tr("Play the clip in the viewport  (Space)"));
    m_later = addButton("laterKey", "chevron-right", tr("Go to the next key  (Right)"));
    m_time->setAccessibleName(tr("Time"));
    m_time->setFixedWidth(68);
    row->addWidget(m_time);
    m_preview =
        addButton("previewClip", "eye", tr("Preview. While it is on, changing a field that has a track sets a key"));
    m_preview->setCheckable(true);
    row->addStretch(1);
    m_rules = addButton("useClip", "logic", tr("Add a rule that makes the object play this clip"), tr("Use in Game"));
    m_rules->setMenu(makeRuleMenu());

    connect(m_clip, &AssetBox::picked, this, [this](const QString& path) { m_timeline->choose(path.toStdString()); });
    connect(m_addTrack, &QToolButton::clicked, this,
            [this] { offerTracks(m_addTrack->mapToGlobal(m_addTrack->rect().bottomLeft())); });
    connect(m_key, &QToolButton::clicked, this, [this] {
        commitTyping();
        m_timeline->keyAll();
    });
    connect(m_interpolation, qOverload<int>(&QComboBox::activated), this,
            [this](int index) { m_timeline->setInterpolation(static_cast<keyframes::Interpolation>(index)); });
    connect(m_earlier, &QToolButton::clicked, this, [this] { m_timeline->skipToKey(false); });
    connect(m_play, &QToolButton::clicked, this, [this] { m_timeline->setPlaying(!m_timeline->isPlaying()); });
    connect(m_later, &QToolButton::clicked, this, [this] { m_timeline->skipToKey(true); });
    connect(m_time, &NumberField::edited, &timeline, &Timeline::setTime);
    connect(m_preview, &QToolButton::clicked, &timeline, &Timeline::setPreviewing);
    connect(&timeline, &Timeline::changed, this, &TimelineTools::refresh);
    refresh();
}

QToolButton* TimelineTools::addButton(const QString& name, const QString& icon, const QString& toolTip,
                                      const QString& text)
{
    QToolButton* button = makeIconButton(icon, toolTip);
    button->setObjectName(name);
    button->setText(text);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    layout()->addWidget(button);
    return button;
}

void TimelineTools::offerTracks(QPoint global)
{
    std::vector<FieldKey> fields = keyableFieldsOf(m_timeline->workspace(), m_timeline->object());
    std::erase_if(fields, [this](FieldKey field) { return m_timeline->clip().find(field) != nullptr; });
    std::vector<CanvasChoice> choices;
    choices.reserve(fields.size());
    for (const FieldKey field : fields)
        choices.push_back(choiceOfTrack(field, choices.size()));
    auto* list = new AddList(std::move(choices), window()); // Not in the style of a dock's title.
    connect(list, &AddList::chosen, this,
            [this, fields](const QString& index) { m_timeline->key({fields[index.toInt()]}); });
    list->popUpAt(global);
}

QMenu* TimelineTools::makeRuleMenu()
{
    auto* menu = new QMenu(m_rules);
    for (const ClipRule& rule : ClipRule::all()) {
        menu->addAction(rule.title, this, [this, rule] {
            if (const SceneObject* player = m_timeline->workspace().scene().find(m_timeline->object()))
                m_timeline->workspace().apply(tr("Use Clip in Game"), {rule.addTo(*player, m_timeline->open().path())});
        });
    }
    return menu;
}

void TimelineTools::refresh()
{
    const bool hasTracks = !m_timeline->clip().tracks.empty();
    m_clip->setEnabled(!m_timeline->object().empty());
    if (const QString path = toQt(m_timeline->open().path()); std::exchange(m_shownPath, path) != path)
        m_clip->setPath(path);
    m_addTrack->setEnabled(m_timeline->open().isUsable());
    for (QWidget* control : std::initializer_list<QWidget*>{m_key, m_earlier, m_later, m_time})
        control->setEnabled(hasTracks);
    m_interpolation->setEnabled(!m_timeline->selection().empty());
    m_interpolation->setCurrentIndex(commonInterpolation(*m_timeline));
    m_play->setEnabled(m_timeline->canPreview() && m_timeline->clip().duration() > 0.0);
    if (std::exchange(m_showsPause, m_timeline->isPlaying()) != m_timeline->isPlaying())
        m_play->setIcon(theme::icon(m_showsPause ? "pause" : "play", theme::dimText));
    m_time->setValue(m_timeline->time());
    m_preview->setEnabled(m_timeline->canPreview() && hasTracks);
    m_preview->setChecked(m_timeline->isPreviewing());
    const SceneObject* object = m_timeline->workspace().scene().find(m_timeline->object());
    const bool isUsed =
        object && hasTracks && std::ranges::count(clipsPlayedBy(*object), m_timeline->open().path()) > 0;
    m_rules->setEnabled(object && hasTracks && !isUsed);
    m_rules->setText(isUsed ? tr("Used in Game") : tr("Use in Game"));
}

} // namespace kiln
