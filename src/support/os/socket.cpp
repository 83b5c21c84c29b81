#include "support/os/socket.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <cassert>
#include <cerrno>
#include <system_error>

#include "support/os/poll.hpp"

namespace tictactoe::os {
namespace {

using AddressList = std::unique_ptr<addrinfo, void (*)(addrinfo*)>;

constexpr std::chrono::seconds connect_timeout{8};

AddressList look_up(const std::string& host, std::uint16_t port) {
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    hints.ai_flags = AI_NUMERICSERV | (host.find(':') == std::string::npos ? 0 : AI_NUMERICHOST);
    addrinfo* found = nullptr;
    if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found))
        throw std::runtime_error(std::string(gai_strerror(error)) + ". Check the address.");
    return {found, freeaddrinfo};
}

void set_option(const Descriptor& socket, int level, int option, int value) {
    setsockopt(socket.get(), level, option, &value, sizeof value);
}

Descriptor configure_socket(int fd) {
    if (fd < 0) return {};
    Descriptor socket = make_pollable(Descriptor(fd));
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    return socket;
}

/// Connects the socket. Returns zero on success, and otherwise the errno.
int connect_to(const Descriptor& socket, const addrinfo& candidate) {
    if (connect(socket.get(), candidate.ai_addr, candidate.ai_addrlen) == 0) return 0;
    if (errno != EINPROGRESS) return errno;
    Poll poll;
    const auto deadline = Clock::now() + connect_timeout;
    poll.watch_writing(socket.get());
    poll.wake_by(deadline);
    while (!poll.ready(socket.get()) && Clock::now() < deadline) poll.sleep();
    int error = ETIMEDOUT;
    socklen_t size = sizeof error;
    if (poll.ready(socket.get())) getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &error, &size);
    return error;
}

Descriptor dial(const std::string& host, std::uint16_t port) {
    const AddressList candidates = look_up(host, port);
    int error = 0;
    for (const addrinfo* each = candidates.get(); each; each = each->ai_next) {
        Descriptor socket = configure_socket(::socket(each->ai_family, SOCK_STREAM, 0));
        error = socket ? connect_to(socket, *each) : errno;
        if (error == 0) return socket;
    }
    throw std::runtime_error(std::generic_category().message(error) +
                             ". Check the address, and that the host is waiting.");
}

/// Opens a listening socket. Returns zero on success, and otherwise the errno.
int listen_at(Descriptor& socket, const std::string& host, std::uint16_t port) {
    const AddressList first = look_up(host, port);
    socket = configure_socket(::socket(first->ai_family, SOCK_STREAM, 0));
    if (!socket) return errno;
    // Without SO_REUSEADDR, the port would stay busy for a while after the previous game.
    set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
    if (first->ai_family == AF_INET6) set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    const bool listening = bind(socket.get(), first->ai_addr, first->ai_addrlen) == 0 &&
                           listen(socket.get(), SOMAXCONN) == 0;
    return listening ? 0 : errno;
}

struct Endpoint {
    std::string host;
    std::string port;
};

Endpoint numeric_endpoint(const sockaddr& address) {
    std::array<char, 128> host{};
    std::array<char, 8> port{};
    const auto size = address.sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    getnameinfo(&address, static_cast<socklen_t>(size), host.data(), host.size(), port.data(),
                port.size(), NI_NUMERICHOST | NI_NUMERICSERV);
    return {host.data(), port.data()};
}

Endpoint local_endpoint(int socket) {
    sockaddr_storage storage{};
    auto* const address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    getsockname(socket, address, &size);
    return numeric_endpoint(*address);
}

/// Appends this machine's addresses in one family. It skips loopback and link-local IPv6 addresses,
/// which are of no use in an invitation.
void add_interfaces(std::vector<std::string>& hosts, sa_family_t family) {
    ifaddrs* found = nullptr;
    if (getifaddrs(&found) != 0) return;
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> interfaces(found, freeifaddrs);
    for (const ifaddrs* each = found; each; each = each->ifa_next) {
        const bool usable = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (!usable || !each->ifa_addr || each->ifa_addr->sa_family != family) continue;
        std::string host = numeric_endpoint(*each->ifa_addr).host;
        if (!host.starts_with("fe80:")) hosts.push_back(std::move(host));
    }
}

}  // namespace

Listener::Listener(const std::string& host, std::uint16_t port) {
    int error = listen_at(socket_, host.empty() ? "::" : host, port);
    if (error != 0 && host.empty() && error != EADDRINUSE)  // This system has no IPv6.
        error = listen_at(socket_, "0.0.0.0", port);
    if (error == 0) return;
    const std::string cause = std::generic_category().message(error) + ".";
    if (error == EADDRINUSE || error == EACCES) throw PortUnavailable(cause);
    throw std::runtime_error(cause + " Give --listen an address of this machine.");
}

std::uint16_t Listener::port() const {
    return static_cast<std::uint16_t>(std::stoi(local_endpoint(fd()).port));
}

std::vector<std::string> Listener::hosts() const {
    const std::string bound = local_endpoint(fd()).host;
    if (bound != "::" && bound != "0.0.0.0") return {bound};
    std::vector<std::string> hosts;
    add_interfaces(hosts, AF_INET);
    if (bound == "::") add_interfaces(hosts, AF_INET6);
    if (hosts.empty()) hosts.emplace_back("127.0.0.1");
    return hosts;
}

AcceptResult Listener::accept() const {
    using enum AcceptResult::Status;
    const int socket = ::accept(fd(), nullptr, nullptr);
    if (socket < 0) return {errno == EAGAIN ? NobodyWaiting : Failed};
    return {Accepted, configure_socket(socket)};
}

Dialer::Dialer(const std::string& host, std::uint16_t port) {
    worker_.start_detached([host, port, socket = socket_](const std::atomic<bool>& /*cancelled*/) {
        *socket = dial(host, port);
    });
}

std::optional<Descriptor> Dialer::take() {
    assert(worker_.busy());
    if (!worker_.collect()) return std::nullopt;
    return std::move(*socket_);
}

ReadResult receive_some(int socket) {
    try {
        return read_some(socket);
    } catch (const std::system_error&) {
        return {ReadResult::Status::Closed};
    }
}

std::size_t send_some(int socket, std::string_view bytes) {
    const ssize_t count = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count >= 0) return static_cast<std::size_t>(count);
    return errno == EAGAIN || errno == EINTR ? 0 : bytes.size();
}

}  // namespace tictactoe::os
