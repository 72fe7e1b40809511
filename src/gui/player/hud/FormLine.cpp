#include "gui/player/hud/FormLine.h"

#include "core/base/Diagnostics.h"
#include "game/Game.h"
#include "gui/player/bridge/GameBridge.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/LiveObject.h"
#include "gui/player/bridge/Variants.h"

namespace kiln {

FormLine formLineFor(HudChannel& channel, const LiveObject& owner)
{
    const auto link = [&channel, owner](const QString& object, const QString& name) -> FormLine::Link {
        const FieldKey key = keyNamed(name);
        const auto holder = [&channel, owner, object = object.toStdString(), key,
                             named = std::make_shared<LiveObject>()] {
            if (object.empty())
                return owner.get() && owner.get().get(key) ? owner : LiveObject(channel.game().globals(), nullptr);
            return named->get() ? *named : *named = GameBridge::find(channel.game(), object);
        };
        const auto write = [&channel, holder, key](const QVariant& value) {
            if (const Result<Value> written = holder().get() ? channel.write(holder(), key, value) : Value(); !written)
                channel.game().diagnostics().error(written.error());
        };
        return {[holder, key] { return readVariant(holder().get(), key); }, write};
    };
    return {link, [&channel](const QString& subject, const QString& body) {
                channel.post(Message{subject.toStdString(), body.toStdString()});
            }};
}

} // namespace kiln
