#include "net/transport/Socket.h"

#include "core/base/Text.h"

#include <enet/enet.h>

#include <array>

namespace kiln::net {

void startSockets()
{
    [[maybe_unused]] static const int once = enet_initialize();
}

Result<Endpoint> Endpoint::find(const Address& address)
{
    startSockets();
    ENetAddress found{ENET_HOST_ANY, address.port.value_or(0)};
    const char* name = address.machine.c_str();
    if (*name != '\0' && enet_address_set_host_ip(&found, name) != 0 && enet_address_set_host(&found, name) != 0)
        return Error{{}, concat("no machine is called '", address.machine, "'")};
    return Endpoint{found.host, found.port};
}

Endpoint Endpoint::loopback(std::uint16_t port)
{
    return *find({"127.0.0.1", port});
}

bool Endpoint::isLoopback() const
{
    return address().machine.starts_with("127.");
}

Address Endpoint::address() const
{
    const ENetAddress own{machine, port};
    std::array<char, 32> text{};
    enet_address_get_host_ip(&own, text.data(), text.size());
    return {text.data(), port};
}

Socket::Socket(Endpoint local)
{
    startSockets();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    const ENetAddress address{local.machine, local.port};
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    const bool isBound = enet_socket_bind(socket, &address) == 0;
    if (!isBound)
        enet_socket_destroy(socket);
    m_handle = static_cast<std::intptr_t>(isBound ? socket : ENET_SOCKET_NULL);
}

Socket::~Socket()
{
    enet_socket_destroy(static_cast<ENetSocket>(m_handle));
}

Endpoint Socket::local() const
{
    ENetAddress address{};
    enet_socket_get_address(static_cast<ENetSocket>(m_handle), &address);
    return {address.host, address.port};
}

void Socket::send(Endpoint to, std::string_view bytes) const
{
    const ENetAddress address{to.machine, to.port};
    ENetBuffer buffer{};
    buffer.data = const_cast<char*>(bytes.data());
    buffer.dataLength = bytes.size();
    enet_socket_send(static_cast<ENetSocket>(m_handle), &address, &buffer, 1);
}

std::optional<Socket::Datagram> Socket::receive() const
{
    std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> bytes{};
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    ENetAddress from{};
    const int size = enet_socket_receive(static_cast<ENetSocket>(m_handle), &from, &buffer, 1);
    if (size <= 0)
        return std::nullopt;
    return Datagram{{from.host, from.port}, std::string(bytes.data(), size)};
}

} // namespace kiln::net
