#include "gui/player/bridge/FoundGames.h"

#include "net/Session.h"
#include "net/share/Edition.h"

#include <QNetworkInterface>

namespace kiln {

FoundGames::FoundGames(net::Session& session) : m_session(&session), m_search(session.search()) {}

FoundGames::~FoundGames() = default;

QVariantList FoundGames::update()
{
    const net::Edition& edition = m_session->edition();
    const auto& found = m_search->update();
    QVariantList games;
    for (const auto& [endpoint, answer] : found) {
        const net::Advert& advert = answer.advert;
        const Address address = endpoint.address();
        // A host on this machine answers the broadcast as well.
        const bool isRepeat = !endpoint.isLoopback() && found.contains(net::Endpoint::loopback(endpoint.port))
                              && isThisMachine(QString::fromStdString(address.machine));
        if (isRepeat || advert.edition.title != edition.title)
            continue;
        games.push_back(QVariantMap{{"address", QString::fromStdString(address.text())},
                                    {"name", QString::fromStdString(advert.name).simplified()},
                                    {"players", advert.players},
                                    {"maxPlayers", advert.mostPlayers},
                                    {"locked", advert.isLocked},
                                    {"problem", QString::fromStdString(findMismatch(edition, advert.edition))}});
    }
    return games;
}

bool FoundGames::isThisMachine(const QString& address)
{
    if (!m_ownAddresses)
        m_ownAddresses = addressesOfThisMachine();
    return m_ownAddresses->contains(address);
}

QStringList addressesOfThisMachine()
{
    QStringList addresses;
    for (const QHostAddress& each : QNetworkInterface::allAddresses()) {
        if (each.protocol() == QAbstractSocket::IPv4Protocol && !each.isLoopback())
            addresses << each.toString();
    }
    return addresses;
}

} // namespace kiln
