#include "net/Session.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/input/DeviceRequests.h"
#include "game/Game.h"
#include "game/PlayOptions.h"
#include "net/guest/Guest.h"
#include "net/host/Host.h"
#include "net/share/Edition.h"

#include <thread>

namespace kiln::net {
namespace {

Error faultOfSetting(std::string_view key, const Error& fault)
{
    return {{std::string(Project::fileName)}, concat(key, ": ", fault.text())};
}

std::string cannotJoin(const std::string& address, const Farewell& farewell)
{
    return concat("cannot join ", address, ": ", farewell.reason);
}

/// Before any guest comes to depend on them.
Result<> checkSettings(Game& game)
{
    const ProjectSettings& project = game.options().project;
    const auto prefab = project.playerPrefab.empty() ? Result<const Prefab*>(nullptr)
                                                     : game.stage().prefabs().find(project.playerPrefab);
    if (!prefab)
        return faultOfSetting("network.player", prefab.error());
    if (const Result<> menu = project.menuScene.empty() ? Result<>() : game.scenes().preload(project.menuScene); !menu)
        return faultOfSetting("network.menu", menu.error());
    return {};
}

} // namespace

Session& Session::of(Game& game)
{
    Seat& seat = game.globals().world().service<Seat>();
    if (!seat.session)
        seat.idle = std::make_unique<Session>(game);
    return *seat.session;
}

Session::Session(Game& game) : m_game(game), m_seat(game.globals().world().service<Seat>())
{
    m_seat.session = this;
}

Session::~Session()
{
    m_seat.session = nullptr;
}

Result<> Session::host(const Terms& terms)
{
    return request(State::Hosting, terms);
}

Result<> Session::join(const Terms& terms)
{
    return request(State::Joining, terms);
}

Result<> Session::request(State wanted, const Terms& terms)
{
    if (m_game.network() != this)
        return Error{{}, "this program runs without the network module"};
    const bool hosts = wanted == State::Hosting;
    Result<Address> address = Address::parse(terms.address, hosts ? Address::Use::Listen : Address::Use::Connect);
    if (!address)
        return address.error();
    const ProjectSettings& project = m_game.options().project;
    address->port = address->port.value_or(project.port);
    if (address->machine.empty())
        address->machine = project.hostAddress;
    m_request = {wanted, *address, terms};
    return {};
}

Result<> Session::obey(const Request& request)
{
    if (side())
        stop({});
    if (request.wanted == State::Alone)
        return {};
    m_error.clear();
    if (request.wanted == State::Hosting)
        return startHosting(request);
    m_address = request.address.text();
    auto uplink = std::make_unique<Uplink>(request.address, Hello{edition(), request.terms.name},
                                           request.terms.password, m_conditions);
    m_guest = std::make_unique<Guest>(m_game, std::move(uplink), m_circle, m_newsHook);
    return {};
}

Result<> Session::startHosting(const Request& request)
{
    constexpr std::size_t spareLines = 16; // For those who are still to be let in, or to be told why not.
    if (const Result<> fit = checkSettings(m_game); !fit)
        return fit;
    const Result<Endpoint> local = Endpoint::find(request.address);
    Result<std::unique_ptr<Transport>> transport =
        local ? Transport::listen(*local, m_game.options().project.mostPlayers + spareLines) : local.error();
    if (!transport)
        return transport.error();
    m_address = (*transport)->local().address().text();
    m_circle.me = request.terms.isDedicated ? 0 : 1;
    m_circle.coming.push_back({Happening::Kind::Started, m_circle.me});
    if (m_circle.me != 0) {
        m_circle.players[m_circle.me] = tidyName(request.terms.name, m_circle.me);
        m_circle.coming.push_back({Happening::Kind::Joined, m_circle.me, m_circle.players[m_circle.me]});
    }
    m_host = std::make_unique<Host>(m_game, std::move(*transport), request.terms.password, edition(), m_circle);
    m_game.diagnostics().report({Severity::Note, {}, "Hosting on " + m_address});
    return {};
}

/// A scene that has been shared cannot go on alone: it has other players' objects, and on a guest no logic.
void Session::stop(const std::string& reason)
{
    const bool wasShared = isShared();
    m_host.reset();
    m_guest.reset();
    m_circle = {.coming = {{Happening::Kind::Stopped, m_circle.me, reason}}};
    m_address.clear();
    m_error = reason;
    if (!wasShared)
        return;
    m_game.globals().world().service<DeviceRequests>().cursor = CursorMode::Visible;
    if (const Result<> entered = m_game.scenes().enter(m_game.options().project.menuScene, true); !entered) {
        m_game.diagnostics().error(faultOfSetting("network.menu", entered.error()));
        [[maybe_unused]] const Result<> first = m_game.scenes().enter({}, true);
    }
}

Result<> Session::start(const PlayOptions& options)
{
    if (!options.link.empty() && options.join) // The editor has sliders for it.
        m_conditions = Conditions();
    const Terms terms{options.host ? *options.host : *options.join, options.password, options.playerName,
                      options.headless && options.inputFile.empty()};
    Result<> done = options.host ? host(terms) : join(terms);
    if (done)
        done = obey(*std::exchange(m_request, std::nullopt));
    for (std::vector<Message> mail; done && state() == State::Joining;) {
        if (const std::optional<Farewell> end = m_guest->beforeTick(mail))
            done = Error{{}, cannotJoin(m_address, *end)};
        else if (state() == State::Joining)
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return done;
}

void Session::beforeTick(std::vector<Message>& mail)
{
    if (const std::optional<Request> request = std::exchange(m_request, std::nullopt)) {
        if (const Result<> done = obey(*request); !done) {
            m_game.diagnostics().warning(done.error());
            stop(done.error().message);
        }
    }
    for (Letter& letter : std::exchange(m_ownLetters, {})) {
        mail.push_back({letter.subject, letter.body});
        m_circle.coming.push_back({Happening::Kind::Letter, 0, std::move(letter.body), std::move(letter.subject)});
    }
    if (const std::optional<Farewell> end = side() ? side()->beforeTick(mail) : std::nullopt) {
        const std::string text = isShared() ? end->reason : cannotJoin(m_address, *end);
        m_game.diagnostics().report({end->isRefusal ? Severity::Warning : Severity::Note, {}, text});
        stop(end->reason);
    }
    m_happenings = std::exchange(m_circle.coming, {});
    m_hasNews = std::exchange(m_toldState, state()) != state() || !m_happenings.empty();
}

std::span<const Input* const> Session::exchangeInput(Input& own)
{
    return side() ? side()->exchangeInput(own) : std::span<const Input* const>();
}

void Session::afterTick(std::vector<Message>& mail)
{
    if (side())
        side()->afterTick(mail);
}

Result<> Session::send(const Letter& letter)
{
    if (letter.subject.size() > longestSubject || letter.body.size() > longestBody)
        return Error{
            {}, concat("a message's subject takes ", longestSubject, " bytes at most, and its body ", longestBody)};
    if (letter.to < Letter::toAll || letter.to > mostPlayers)
        return Error{{}, concat("a player's number is from 1 to ", mostPlayers, ", not ", letter.to)};
    if (side())
        return side()->send(letter);
    m_ownLetters.push_back(letter);
    return {};
}

Result<> Session::kick(int player, const std::string& reason)
{
    return m_host ? m_host->kick(player, reason) : Error{{}, "only the host can drop a player"};
}

Session::State Session::state() const
{
    if (m_guest)
        return m_guest->hasJoined() ? State::Joined : State::Joining;
    return m_host ? State::Hosting : State::Alone;
}

std::string_view Session::stateName() const
{
    constexpr std::array<std::string_view, 4> names{"alone", "joining", "hosting", "joined"};
    return names[static_cast<std::size_t>(state())];
}

Side* Session::side() const
{
    return m_host ? static_cast<Side*>(m_host.get()) : m_guest.get();
}

Object Session::objectOf(int player) const
{
    return side() ? side()->objectOf(player) : Object();
}

int Session::pingOf(int player) const
{
    return side() && (m_host || player == m_circle.me) ? side()->pingOf(player) : 0;
}

std::unique_ptr<Search> Session::search() const
{
    const ProjectSettings& project = m_game.options().project;
    return std::make_unique<Search>(project.port,
                                    project.hostAddress.starts_with("127.") || project.hostAddress == "localhost");
}

const Edition& Session::edition()
{
    return m_edition ? *m_edition : m_edition.emplace(editionOf(m_game));
}

void Session::setConditions(Conditions conditions)
{
    m_conditions = conditions;
    if (m_guest)
        m_guest->uplink().setConditions(conditions);
}

} // namespace kiln::net
