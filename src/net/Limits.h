#pragma once

#include <cstddef>
#include <cstdint>

// The sizes and rates of a shared game. docs/multiplayer.md states them.

namespace kiln::net {

/// Rises with any change to what is sent.
inline constexpr std::uint32_t protocol = 1;

inline constexpr int mostPlayers = 64;
inline constexpr int ticksPerSnapshot = 3;

// What a guest may send.
inline constexpr std::size_t largestGuestPacket = 8192;
inline constexpr int guestPacketsPerSecond = 240;
inline constexpr int guestBytesPerSecond = 128'000;
inline constexpr int guestLettersPerSecond = 20;
inline constexpr int burstSeconds = 3; ///< For which those rates can be saved up.
inline constexpr std::size_t longestName = 32;
inline constexpr std::size_t longestSubject = 64;
inline constexpr std::size_t longestBody = 1024;
inline constexpr std::size_t longestTyping = 256; ///< In one tick.

// What a host may send.
inline constexpr std::size_t largestHostPacket = 16 << 20;
inline constexpr std::size_t largestBacklog = 64 << 20; ///< That waits for one machine to take it.
inline constexpr std::size_t longestText = 1 << 20;

} // namespace kiln::net
