#include "gui/player/bridge/HudChannel.h"

#include "core/base/Diagnostics.h"
#include "game/Playthrough.h"
#include "gui/player/bridge/ChangeStamps.h"
#include "gui/player/bridge/LiveObject.h"
#include "gui/player/bridge/Variants.h"
#include "net/Session.h"

#include <QJSEngine>

namespace kiln {

HudChannel::HudChannel(Playthrough& playthrough, bool isMuted)
    : m_playthrough(&playthrough)
    , m_translations(game().document().files(), game().diagnostics())
    , m_isMuted(isMuted)
{
    m_translations.choose(QString::fromStdString(playthrough.preferences().settings().language));
}

Game& HudChannel::game() const
{
    return m_playthrough->game();
}

void HudChannel::catchUp() const
{
    for (const auto& scene : game().scenes().all())
        scene->stage().world().service<ChangeStamps>().catchUp();
}

void HudChannel::tellNews()
{
    if (std::exchange(m_wasHeld, game().isHeld()) != game().isHeld())
        emit pausedChanged();
    if (std::exchange(m_toldTick, game().ticks()) == game().ticks())
        return;
    for (const net::Happening& each : net::Session::of(game()).happenings()) {
        if (each.kind == net::Happening::Kind::Started || each.kind == net::Happening::Kind::Stopped) {
            m_networkError.reset();
            emit networkErrorChanged();
        }
        emit happened(each);
    }
    for (const Message& each : game().news())
        emit message(QString::fromStdString(each.subject), QString::fromStdString(each.body));
}

void HudChannel::post(const InputEvent& event)
{
    const auto* command = std::get_if<CommandEvent>(&event);
    if (command && (command->kind == CommandEvent::Kind::Scene || command->kind == CommandEvent::Kind::Restart))
        setWantsPause(false);
    if (!m_isMuted)
        game().post(event);
}

Result<Value> HudChannel::write(const LiveObject& object, FieldKey key, const QVariant& value)
{
    Result<Value> written = valueToWrite(object.get(), key, value);
    if (const std::shared_ptr<RunningScene> scene = object.scene(); written)
        post(PropertyEvent{scene ? scene->file() : std::string(), scene ? object.get().id() : ObjectId(), key,
                           *written});
    return written;
}

void HudChannel::setWantsPause(bool wanted)
{
    if (std::exchange(m_wantsPause, wanted) != wanted)
        emit pausedChanged();
}

const std::string& HudChannel::networkError() const
{
    return m_networkError ? *m_networkError : net::Session::of(game()).error();
}

void HudChannel::setNetworkError(std::string text)
{
    m_networkError = std::move(text);
    emit networkErrorChanged();
}

void refuse(const QObject& object, const HudChannel& channel, const std::string& fault)
{
    if (QJSEngine* engine = qjsEngine(&object))
        engine->throwError(QString::fromStdString(fault));
    else
        channel.game().diagnostics().error({{}, fault});
}

} // namespace kiln
