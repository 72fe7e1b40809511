#include "core/base/Address.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {

Result<Address> Address::parse(std::string_view text, Use use)
{
    const std::vector<std::string_view> parts = split(trim(text), ':');
    if (parts.size() > 2)
        return Error{{}, concat("'", text, "' is not MACHINE:PORT; IPv6 addresses are not supported")};

    const bool isPortAlone = parts.size() == 1 && parseInteger(parts.front());
    Address address{std::string(isPortAlone ? "" : parts.front())};
    if (isPortAlone || parts.size() == 2) {
        const int lowest = use == Use::Listen ? 0 : 1;
        const std::int64_t port = parseInteger(parts.back()).value_or(-1);
        if (port < lowest || port > UINT16_MAX)
            return Error{{}, concat("a port is a number from ", lowest, " to 65535, not '", parts.back(), "'")};
        address.port = static_cast<std::uint16_t>(port);
    }

    const auto belongs = [](char letter) {
        return std::string_view("abcdefghijklmnopqrstuvwxyz0123456789.-_").find(letter) != std::string_view::npos;
    };
    if (!std::ranges::all_of(lowerCase(address.machine), belongs) || address.machine.size() > 253)
        return Error{{}, concat("'", address.machine, "' is not a machine's name or address")};
    if (address.machine.empty() && use == Use::Connect)
        return Error{{}, "the host's name or address is missing, as in 192.168.1.20:27700"};
    return address;
}

std::string Address::text() const
{
    return port ? concat(machine, ':', *port) : machine;
}

} // namespace kiln
