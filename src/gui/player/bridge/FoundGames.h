#pragma once

#include <QStringList>
#include <QVariant>

#include <memory>
#include <optional>

namespace kiln {

namespace net {
class Search;
class Session;
} // namespace net

/// Searches for hosts of this game for as long as it lasts, and lists them for QML.
class FoundGames {
public:
    explicit FoundGames(net::Session& session);
    ~FoundGames();

    QVariantList update();

private:
    bool isThisMachine(const QString& address);

    net::Session* m_session;
    std::unique_ptr<net::Search> m_search;
    std::optional<QStringList> m_ownAddresses;
};

/// Those of IPv4 that other machines may be able to reach.
QStringList addressesOfThisMachine();

} // namespace kiln
