#include "gui/player/hud/FormLine.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "game/Game.h"
#include "gui/player/bridge/GameBridge.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/LiveObject.h"
#include "gui/player/bridge/Variants.h"
#include "logic/expression/Operand.h"

namespace kiln {

namespace {

/// Only a warning, since logic may yet add it.
void warnIfMissing(Game& game, const Location& place, const std::string& name, Object holder, Object owner,
                   FieldKey key)
{
    if (!holder
        && std::ranges::none_of(game.scenes().all(), [&name](const auto& scene) { return scene->mayHave(name); })) {
        game.diagnostics().warning({place, concat("kilnObject: there is no object called '", name, "'",
                                                  didYouMean(name, game.scenes().main().objectNames()))});
    } else if (holder && !holder.get(key)) {
        game.diagnostics().warning(
            {place, concat("kilnProperty: ", logic::missingProperty(name.empty() ? owner : holder, key.field))});
    }
}

} // namespace

FormLine formLineFor(HudChannel& channel, const LiveObject& owner, const Location& place)
{
    const auto link = [&channel, owner, place](const QString& object, const QString& name) -> FormLine::Link {
        const FieldKey key = keyNamed(name);
        const auto holder = [&channel, owner, object = object.toStdString(), key,
                             named = std::make_shared<LiveObject>()] {
            if (object.empty())
                return owner.get() && owner.get().get(key) ? owner : LiveObject(channel.game().globals(), nullptr);
            return named->get() ? *named : *named = GameBridge::find(channel.game(), object);
        };
        warnIfMissing(channel.game(), place, object.toStdString(), holder().get(), owner.get(), key);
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
