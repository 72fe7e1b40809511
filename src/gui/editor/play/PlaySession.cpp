#include "gui/editor/play/PlaySession.h"

#include "core/input/InputEvent.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/RunningWorld.h"
#include "logic/syntax/Parser.h"

#include <QTimer>

namespace kiln {
namespace {

bool setSameField(const Edit& first, const Edit& second)
{
    const auto* a = std::get_if<SetField>(&first);
    const auto* b = std::get_if<SetField>(&second);
    return a && b && a->object == b->object && a->key == b->key;
}

/// Null unless the edit gives an object or a logic set another text.
const std::string* logicIn(const Edit& edit)
{
    if (const auto* file = std::get_if<SetFileText>(&edit))
        return assetKindOf(file->file.text()) == AssetKind::Logic ? &file->text : nullptr;
    const auto* set = std::get_if<SetField>(&edit);
    return set && set->key == ObjectKey::logic && set->value ? set->value->getIf<std::string>() : nullptr;
}

bool setSameText(const Edit& first, const Edit& second)
{
    const auto* a = std::get_if<SetFileText>(&first);
    const auto* b = std::get_if<SetFileText>(&second);
    return a && b ? a->file == b->file : setSameField(first, second);
}

} // namespace

PlaySession::PlaySession(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_typingTimer(new QTimer(this))
{
    m_typingTimer->setSingleShot(true);
    m_typingTimer->setInterval(700);
    connect(m_typingTimer, &QTimer::timeout, this, &PlaySession::sendHeldLogic);
    connect(&workspace, &Workspace::edited, this, &PlaySession::forward);
    connect(&workspace, &Workspace::selectionChanged, this, &PlaySession::watchActiveObject);
    connect(&workspace, &Workspace::documentReplaced, this, &PlaySession::followReplacement);
    connect(&workspace, &Workspace::opened, this, &PlaySession::discardChanges);
    connect(&m_game, &GameProcess::stateChanged, this, &PlaySession::followState);
    connect(&m_game, &GameProcess::valuesChanged, this, &PlaySession::receiveValues);
    connect(&m_game, &GameProcess::reported, &workspace, &Workspace::reported);
    connect(&m_game, &GameProcess::withdrawn, &workspace, &Workspace::withdrawn);
    connect(&m_guests, &GuestProcesses::reported, &workspace, &Workspace::reported);
    connect(&m_guests, &GuestProcesses::withdrawn, &workspace, &Workspace::withdrawn);
    new RunningWorld(workspace, m_game, this);
}

PlaySession::~PlaySession()
{
    m_game.disconnect(this);
}

void PlaySession::play(const EditorWindow& editor, int players)
{
    if (isPlaying())
        return;
    discardChanges();
    std::error_code ignored; // If the folder cannot be made, the game says so.
    std::filesystem::create_directories(m_workspace->document().files().root(), ignored);

    m_workspace->beginScratch();
    m_linked = true;
    watchActiveObject();
    if (players > 1)
        m_guests.start(PlayOrder::of(m_workspace->document(), editor), players);
    else
        m_game.start(m_workspace->document(), editor);
}

const Record* PlaySession::runningValues(ObjectId object) const
{
    return object == m_watched && m_running && !m_running->entries().empty() ? &*m_running : nullptr;
}

void PlaySession::setRunningValue(const SetField& edit)
{
    if (!m_linked)
        return;
    m_game.send(edit);
    // Shown until the game's next report, or the field would jump back for a moment.
    if (runningValues(edit.object))
        m_running->exchange(edit.key, edit.value);
}

void PlaySession::setSpawnedValue(ObjectId object, FieldKey key, const Value& value)
{
    const Result<Value> fitted = coerceObjectValue(key, value);
    if (!fitted)
        return m_workspace->reportFailure(fitted.error());
    if (!runningValues(object))
        return;
    m_game.send(PropertyEvent{{}, object, key, *fitted});
    m_running->exchange(key, *fitted);
    emit runningValuesChanged();
}

void PlaySession::apply(const QString& label, const Edits& edits, SetField running)
{
    m_substitute = std::move(running);
    m_workspace->apply(label, edits);
    m_substitute.reset();
}

bool PlaySession::hasChanges() const
{
    return m_linked ? !m_workspace->history().isSaved() : !m_changes.empty();
}

QString PlaySession::offerSummary() const
{
    std::vector<PlayChange> kept;
    std::ranges::copy_if(m_offer, std::back_inserter(kept), &PlayChange::isKept);
    return summarizeChanges(kept);
}

void PlaySession::keepChanges()
{
    unlink();
    std::vector<PlayChange> offer = std::exchange(m_offer, {});
    if (hasChanges()
        && !m_workspace->apply(tr("Keep Changes from Play"), keptEdits(m_workspace->document(), m_changes, offer)))
        m_offer = std::move(offer);
    else
        forgetChanges();
    emit offerChanged();
}

void PlaySession::discardChanges()
{
    unlink();
    forgetChanges();
    emit offerChanged();
}

void PlaySession::forgetChanges()
{
    m_changes.clear();
    m_offer.clear();
}

/// Keeping a change from play must not undo what the user has done to the same value since.
void PlaySession::untickOverwritten(const Edit& edit)
{
    for (PlayChange& change : m_offer) {
        if (change.isKept && setSameText(m_changes[change.edits.back()], edit)) {
            change.isKept = false;
            change.isOverwritten = true;
            emit offerChanged();
        }
    }
}

void PlaySession::forward(const Edit& edit)
{
    if (!m_linked)
        return untickOverwritten(edit);
    if (m_heldLogic && setSameText(*m_heldLogic, edit))
        m_heldLogic.reset();
    sendHeldLogic();
    if (const std::string* text = logicIn(edit)) {
        m_heldLogic = edit;
        m_typingTimer->start();
        if (const auto* set = std::get_if<SetField>(&edit); set && runningValues(set->object))
            m_running->exchange(set->key, *text);
        if (!m_workspace->history().inGesture())
            sendHeldLogic();
    } else if (m_substitute && setSameField(*m_substitute, edit)) {
        setRunningValue(*std::exchange(m_substitute, std::nullopt));
    } else if (const auto* set = std::get_if<SetField>(&edit)) {
        setRunningValue(*set);
    } else {
        m_game.send(edit);
    }

    if (!m_changes.empty() && setSameText(m_changes.back(), edit))
        m_changes.pop_back();
    m_changes.push_back(edit);
}

/// The game goes on with the last text that parsed.
void PlaySession::sendHeldLogic()
{
    const std::optional<Edit> edit = std::exchange(m_heldLogic, std::nullopt);
    if (edit && m_linked && logic::parse(*logicIn(*edit)).errors.empty())
        m_game.send(*edit);
}

void PlaySession::watchActiveObject()
{
    const ObjectId active = m_linked ? m_workspace->activeObject() : ObjectId();
    if (std::exchange(m_watched, active) == active)
        return;
    m_running.reset();
    m_game.watch(active);
}

void PlaySession::receiveValues(ObjectId object, const Record& values)
{
    if (object != m_watched || !m_linked)
        return;
    m_running = values;
    // The game may be behind with the text, and what is being typed must not jump back.
    const SceneObject* written = m_workspace->scene().find(object);
    if (const Value* text = written ? written->record.find(ObjectKey::logic) : nullptr; text && runningValues(object))
        m_running->exchange(ObjectKey::logic, *text);
    emit runningValuesChanged();
}

void PlaySession::followState(GameProcess::State state)
{
    if (state != GameProcess::State::Stopped)
        return;
    unlink();
    emit offerChanged();
}

/// Opening another scene takes the copy away, which ends its game.
void PlaySession::followReplacement()
{
    if (m_workspace->inScratch() || !std::exchange(m_linked, false))
        return;
    m_changes.clear();
    watchActiveObject();
    m_game.stop();
}

/// Gives the workspace the user's scene back, without waiting for the game's process to end.
void PlaySession::unlink()
{
    if (!std::exchange(m_linked, false))
        return;
    m_workspace->endGesture();
    if (m_workspace->history().isSaved())
        m_changes.clear();
    watchActiveObject();
    m_workspace->endScratch();
    if (!m_changes.empty())
        m_offer = listChanges(m_workspace->document(), m_changes);
    m_game.stop();
}

} // namespace kiln
