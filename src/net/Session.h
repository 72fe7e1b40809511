#pragma once

#include "game/Network.h"
#include "net/Circle.h"
#include "net/transport/Relay.h"
#include "net/transport/Search.h"

#include <functional>

namespace kiln {
class Object;
class World;
} // namespace kiln

namespace kiln::net {

class Guest;
class Host;
class Side;

/// A game's part in a shared game: all that bricks, scripts, interfaces and the editor ask of the network.
/// It opens no socket until it is told to host, join or search.
class Session final : public Network {
public:
    enum class State { Alone, Joining, Hosting, Joined };

    struct Terms {
        std::string address; ///< See Address. What it leaves out comes from the project.
        std::string password;
        std::string name;
        bool isDedicated = false; ///< A host with no player of its own.
    };

    /// A service of the game-wide World. It is empty in a mere check, and while the first scene is being made.
    struct Seat {
        explicit Seat(World& /*world*/) {}
        Session* session = nullptr;
        std::unique_ptr<Session> idle;
    };

    /// Where the network module is not installed, it is one that stays alone.
    static Session& of(Game& game);

    explicit Session(Game& game);
    ~Session() override;

    // These fail only on a malformed address. They act before the next tick, and leave any other game first. What goes
    // wrong then is a Happening, and stays in error().
    Result<> host(const Terms& terms);
    Result<> join(const Terms& terms);
    void leave() override { m_request = Request(); }

    /// It arrives as mail. For one who plays alone, that is in the next tick.
    Result<> send(const Letter& letter);
    Result<> kick(int player, const std::string& reason);

    State state() const;
    /// "alone", "joining", "hosting" or "joined".
    std::string_view stateName() const;
    const Circle& circle() const { return m_circle; }
    /// Why the last try failed, or the last game ended without this player's asking.
    const std::string& error() const { return m_error; }
    /// Where it hosts, or what it joins.
    const std::string& address() const { return m_address; }
    /// False if the player has none.
    Object objectOf(int player) const;
    /// In milliseconds, there and back. A guest knows only its own.
    int pingOf(int player) const;

    /// Those of the running tick.
    std::span<const Happening> happenings() const { return m_happenings; }
    /// Whether there are any, or the state has changed with this tick.
    bool hasNews() const { return m_hasNews; }

    /// For hosts of this game on the local network.
    std::unique_ptr<Search> search() const;
    const Edition& edition();

    /// Has a guest go through a Relay. Call it before joining, and again at any time.
    void setConditions(Conditions conditions);
    /// Has a guest call this once the host's news has come, before it acts on it. That is the time to take up the live
    /// edits that both get, since the news may be of an object that one of them adds. Call it before joining.
    void setNewsHook(std::function<void()> hook) { m_newsHook = std::move(hook); }
    /// Null unless it hosts.
    Host* asHost() const { return m_host.get(); }
    /// Null if it is alone.
    Side* side() const;

    Result<> start(const PlayOptions& options) override;
    bool isShared() const override { return state() == State::Hosting || state() == State::Joined; }
    bool isGuest() const override { return state() == State::Joined; }
    bool isBusy() const override { return state() != State::Alone || m_request; }
    void beforeTick(std::vector<Message>& mail) override;
    std::span<const Input* const> exchangeInput(Input& own) override;
    void afterTick(std::vector<Message>& mail) override;

private:
    struct Request {
        State wanted = State::Alone;
        Address address;
        Terms terms;
    };

    Result<> request(State wanted, const Terms& terms);
    Result<> obey(const Request& request);
    Result<> startHosting(const Request& request);
    void stop(const std::string& reason);

    Game& m_game;
    Seat& m_seat;
    std::optional<Edition> m_edition;
    std::optional<Request> m_request;
    std::optional<Conditions> m_conditions;
    std::function<void()> m_newsHook;
    Circle m_circle;
    std::unique_ptr<Host> m_host;
    std::unique_ptr<Guest> m_guest;
    std::string m_address;
    std::string m_error;
    std::vector<Letter> m_ownLetters;
    std::vector<Happening> m_happenings;
    State m_toldState = State::Alone;
    bool m_hasNews = false;
};

} // namespace kiln::net
