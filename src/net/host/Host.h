#pragma once

#include "net/Side.h"
#include "net/host/Door.h"
#include "net/host/Echoes.h"
#include "net/host/Publisher.h"

namespace kiln::net {

/// Runs the game for all, and tells its guests what comes of each tick.
class Host final : public Side {
public:
    struct Cost {
        Object object; ///< False for all that is no one object's, and for those that have ended.
        std::size_t bytes = 0;
    };

    /// `circle` has the host's own player, if there is one.
    Host(Game& game, std::unique_ptr<Transport> transport, const std::string& password, Edition edition,
         Circle& circle);

    std::optional<Farewell> beforeTick(std::vector<Message>& mail) override;
    std::span<const Input* const> exchangeInput(Input& own) override;
    void afterTick(std::vector<Message>& mail) override;

    Result<> send(const Letter& letter) override;
    Object objectOf(int player) const override { return m_avatars.of(player); }
    int pingOf(int player) const override;
    const Transport* transport() const override { return &m_door.transport(); }

    /// Before the next tick.
    Result<> kick(int player, const std::string& reason);

    /// What has been sent since the last call, the dearest first. The first call starts the counting.
    std::vector<Cost> takeCosts();
    const Traffic& traffic() const { return m_traffic; }

private:
    void deliver(const Door::Post& post, std::vector<Message>& mail);
    void followScene();
    bool followCircle();
    Item playersItem() const;
    PaceNotice pace() const;
    void addGlobals(std::vector<Item>& items);
    void addMail(std::span<const Message> mail, std::vector<Addressed>& items) const;
    std::vector<Item> everything() const;
    void sendNews(std::vector<Item> items, std::vector<Addressed> echoes);
    void sendPoses();
    std::string encodeCounted(std::vector<Item> items, std::size_t copies);

    Game& m_game;
    Circle& m_circle;
    Door m_door;
    Avatars m_avatars{m_game, m_circle};
    NetId m_lastId = 0;
    std::optional<Publisher> m_publisher;
    Echoes m_echoes;
    Ledger m_globals;
    Traffic m_traffic;

    std::uint64_t m_sceneSerial = 0;
    int m_restarts = 0;
    bool m_isAnew = false; ///< The running scene began with a restart.
    PaceNotice m_pace;
    std::vector<const Input*> m_inputs;
    std::vector<Door::Post> m_ownPosts;
    std::vector<Addressed> m_letters;
    std::vector<std::pair<int, std::string>> m_kicks;
};

} // namespace kiln::net
