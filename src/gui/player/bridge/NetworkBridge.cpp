#include "gui/player/bridge/NetworkBridge.h"

#include "core/base/Text.h"
#include "game/Game.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/ObjectBridge.h"
#include "net/Limits.h"
#include "net/Session.h"

#include <QQmlEngine>

#include <algorithm>

namespace kiln {
namespace {

Result<net::Session::Terms> termsFrom(const QVariantMap& options)
{
    static const StringList known{"address", "dedicated", "name", "password"};
    for (auto each = options.begin(); each != options.end(); ++each) {
        if (const std::string key = each.key().toStdString(); std::ranges::count(known, key) == 0)
            return Error{{}, concat("there is no option called '", key, "'", didYouMean(key, known))};
    }
    const auto text = [&options](const char* key) { return options.value(key).toString().toStdString(); };
    return net::Session::Terms{text("address"), text("password"), text("name"), options.value("dedicated").toBool()};
}

std::optional<int> recipientFrom(const QVariant& to)
{
    const QString text = to.toString();
    if (!to.isValid() || text == "host")
        return net::Letter::toHost;
    if (text == "all")
        return net::Letter::toAll;
    bool isNumber = false;
    const int player = text.toInt(&isNumber);
    return isNumber && player >= 0 ? std::optional(player) : std::nullopt;
}

} // namespace

NetworkBridge::NetworkBridge(HudChannel& channel, QObject* parent) : QObject(parent), m_channel(&channel)
{
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
    connect(&channel, &HudChannel::happened, this, &NetworkBridge::tell);
    connect(&channel, &HudChannel::networkErrorChanged, this, &NetworkBridge::updateError);
}

net::Session& NetworkBridge::session() const
{
    return net::Session::of(m_channel->game());
}

QString NetworkBridge::state() const
{
    return QString::fromLatin1(m_state.data(), static_cast<int>(m_state.size()));
}

QStringList NetworkBridge::addresses() const
{
    if (m_state != "hosting")
        return {};
    if (address().section(':', 0, 0) != "0.0.0.0")
        return {address()};
    QStringList all = addressesOfThisMachine();
    if (all.isEmpty())
        all << "127.0.0.1";
    for (QString& each : all)
        each += ':' + address().section(':', 1);
    return all;
}

void NetworkBridge::clearError()
{
    m_channel->setNetworkError({});
}

void NetworkBridge::setSearching(bool searching)
{
    if (std::exchange(m_isSearching, searching) == searching)
        return;
    m_found.reset();
    if (searching && !m_channel->isMuted())
        m_found.emplace(session());
    emit searchingChanged();
    if (!std::exchange(m_games, {}).isEmpty())
        emit gamesChanged();
}

void NetworkBridge::host(const QVariantMap& options)
{
    request(true, options);
}

void NetworkBridge::join(const QString& address, const QVariantMap& options)
{
    QVariantMap all = options;
    all.insert("address", address);
    request(false, all);
}

void NetworkBridge::request(bool hosts, const QVariantMap& options)
{
    const Result<net::Session::Terms> terms = termsFrom(options);
    if (!terms)
        return refuse(*this, *m_channel, terms.error().message);
    if (m_channel->isMuted())
        return;
    const Result<> asked = hosts ? session().host(*terms) : session().join(*terms);
    m_channel->setNetworkError(asked ? std::string() : asked.error().message);
}

void NetworkBridge::leave()
{
    if (!m_channel->isMuted())
        session().leave();
}

void NetworkBridge::kick(int player, const QString& reason)
{
    if (m_channel->isMuted())
        return;
    if (const Result<> done = session().kick(player, reason.toStdString()); !done)
        refuse(*this, *m_channel, done.error().message);
}

void NetworkBridge::send(const QString& subject, const QString& body, const QVariant& to)
{
    const std::optional<int> recipient = recipientFrom(to);
    if (!recipient)
        return refuse(
            *this, *m_channel,
            concat("a message goes to 'host', 'all' or a player's number, not '", to.toString().toStdString(), "'"));
    if (m_channel->isMuted())
        return;
    if (const Result<> sent = session().send({*recipient, subject.toStdString(), body.toStdString()}); !sent)
        refuse(*this, *m_channel, sent.error().message);
}

bool NetworkBridge::isMine(QObject* object) const
{
    const ObjectBridge* bridge = ObjectBridge::from(object);
    const Object found = bridge ? bridge->object().get() : Object();
    if (!found)
        return false;
    const Standing standing = found.standing();
    return standing.player != 0 ? !standing.isOthers : !standing.isCopy();
}

QObject* NetworkBridge::objectOf(int player)
{
    if (player < 1 || player > net::mostPlayers)
        return nullptr;
    Avatar& avatar = m_avatars[player];
    if (!avatar.bridge) {
        avatar.bridge = new ObjectBridge(*m_channel, this);
        updateAvatar(player, avatar);
    }
    return avatar.isThere ? avatar.bridge : nullptr;
}

void NetworkBridge::tell(const net::Happening& happening)
{
    using Kind = net::Happening::Kind;
    const QString text = QString::fromStdString(happening.text);
    if (happening.kind == Kind::Joined)
        emit joined(happening.player, text);
    else if (happening.kind == Kind::Left)
        emit left(happening.player, text);
    else if (happening.kind == Kind::Letter)
        emit received(QString::fromStdString(happening.subject), text, happening.player);
}

bool NetworkBridge::update()
{
    bool hasChanged = false;
    for (auto& [player, avatar] : m_avatars)
        hasChanged |= updateAvatar(player, avatar);
    updateState();
    updatePlayers();
    updateError();
    if (m_found) {
        if (QVariantList games = m_found->update(); games != m_games) {
            m_games = std::move(games);
            emit gamesChanged();
        }
    }
    return hasChanged;
}

void NetworkBridge::updateState()
{
    const net::Session& now = session();
    if (m_state == now.stateName() && m_me == now.circle().me && m_address == now.address())
        return;
    m_state = now.stateName();
    m_me = now.circle().me;
    m_address = now.address();
    emit stateChanged();
}

void NetworkBridge::updatePlayers()
{
    const net::Circle& circle = session().circle();
    const bool arePingsDue = !m_names.empty() && m_channel->game().ticks() % ticksPerSecond == 0;
    if (m_names == circle.players && !session().hasNews() && !arePingsDue)
        return;
    m_names = circle.players;
    QVariantList players;
    for (const auto& [number, name] : m_names) {
        players.push_back(QVariantMap{{"number", number},
                                      {"name", QString::fromStdString(name)},
                                      {"isMe", number == circle.me},
                                      {"ping", session().pingOf(number)}});
    }
    if (std::exchange(m_players, players) != players)
        emit playersChanged();
}

void NetworkBridge::updateError()
{
    if (m_error == m_channel->networkError())
        return;
    m_error = m_channel->networkError();
    emit errorChanged();
}

bool NetworkBridge::updateAvatar(int player, Avatar& avatar) const
{
    const Object object = session().objectOf(player);
    for (const std::shared_ptr<RunningScene>& scene : m_channel->game().scenes().all()) {
        if (object && object != avatar.bridge->object().get() && &scene->stage().world() == &object.world())
            avatar.bridge->bind({object, scene});
    }
    const bool isThere = object && object == avatar.bridge->object().get();
    const bool hasComeOrGone = std::exchange(avatar.isThere, isThere) != isThere;
    return avatar.bridge->update() || hasComeOrGone;
}

} // namespace kiln
