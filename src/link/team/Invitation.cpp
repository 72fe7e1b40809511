#include "link/team/Invitation.h"

#include "core/base/Address.h"
#include "core/base/Text.h"

#include <QRandomGenerator>

namespace kiln::team {
namespace {

/// Crockford's base 32, which leaves out the letters that are taken for others.
constexpr std::string_view secretLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t secretLength = 20;
constexpr std::size_t secretGroup = 5;

char meantLetter(char typed)
{
    const char capital = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
    if (capital == 'O')
        return '0';
    return capital == 'I' || capital == 'L' ? '1' : capital;
}

} // namespace

std::string Invitation::newSecret()
{
    std::string secret(secretLength, ' ');
    for (char& letter : secret)
        letter = secretLetters[QRandomGenerator::system()->bounded(static_cast<quint32>(secretLetters.size()))];
    return secret;
}

Result<Invitation> Invitation::parse(std::string_view text)
{
    const std::size_t at = text.find('@');
    if (at == std::string_view::npos)
        return Error{{}, "an invitation is a code, an @ and the host's address; ask for the whole of it"};
    Invitation invitation;
    for (const char typed : trim(text.substr(0, at))) {
        if (typed != '-' && typed != ' ')
            invitation.secret += meantLetter(typed);
    }
    if (invitation.secret.size() != secretLength
        || invitation.secret.find_first_not_of(secretLetters) != std::string::npos)
        return Error{{}, concat("the code before the @ needs ", secretLength, " letters and digits")};
    const Result<Address> address = Address::parse(trim(text.substr(at + 1)), Address::Use::Connect);
    if (!address)
        return address.error();
    invitation.machine = address->machine;
    invitation.port = address->port.value_or(usualPort);
    return invitation;
}

std::string Invitation::text() const
{
    std::vector<std::string> groups;
    for (std::size_t start = 0; start < secret.size(); start += secretGroup)
        groups.push_back(secret.substr(start, secretGroup));
    return concat(join(groups, "-"), '@', machine, ':', port);
}

} // namespace kiln::team
