#pragma once

#include "net/Circle.h"
#include "net/Side.h"
#include "net/guest/HostClock.h"
#include "net/guest/Mirror.h"
#include "net/guest/Performer.h"
#include "net/guest/PoseReceiver.h"
#include "net/guest/Uplink.h"

namespace kiln::net {

/// Sends one player's input to a host, and shows that host's game.
class Guest final : public Side {
public:
    /// See Session::setNewsHook(). The hook may be empty.
    Guest(Game& game, std::unique_ptr<Uplink> uplink, Circle& circle, std::function<void()> newsHook);
    ~Guest() override;

    /// Whether the host's scene has come. Until then the game goes on as it was.
    bool hasJoined() const { return m_mirror.has_value(); }
    Uplink& uplink() { return *m_uplink; }

    std::optional<Farewell> beforeTick(std::vector<Message>& mail) override;
    std::span<const Input* const> exchangeInput(Input& own) override;
    void afterTick(std::vector<Message>& mail) override;

    Result<> send(const Letter& letter) override;
    Object objectOf(int player) const override { return m_mirror ? m_mirror->objectOf(player) : Object(); }
    int pingOf(int /*player*/) const override { return m_uplink->ping(); }
    const Transport* transport() const override { return m_uplink->transport(); }

private:
    void forward(std::span<const Message> mail);
    void takePoses();
    Result<> apply(const Item& item, std::uint64_t hostTick, std::vector<Message>& mail);
    Result<> enter(const SceneNotice& notice);
    void takePlayers(const Item& item);
    void sendBindings();

    Game& m_game;
    Circle& m_circle;
    std::unique_ptr<Uplink> m_uplink;
    std::function<void()> m_newsHook;
    HostClock m_clock;
    PoseReceiver m_poses;
    std::optional<Mirror> m_mirror;
    Performer m_performer{m_game};

    std::uint64_t m_frame = 0;
    std::vector<InputState> m_frames; ///< The last few, up to that one.
    std::vector<Action> m_toldActions;
    Allowance m_letters{guestLettersPerSecond / 2.0};
};

} // namespace kiln::net
