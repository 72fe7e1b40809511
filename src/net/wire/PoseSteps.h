#pragma once

#include "net/wire/Packets.h"

namespace kiln::net {

/// In snapshots. An older one foretells nothing.
inline constexpr int oldestBaseline = 40;

/// To 1/1024: about a millimetre, and a tenth of a degree.
Steps stepsOf(const Transform& transform);
Transform transformOf(const Steps& steps);

/// Where an object would be had it gone straight on through two earlier snapshots, or stayed at one. It is all whole
/// numbers, so that every machine gets the same. An age of 0 stands for no snapshot.
Steps foretell(const std::array<int, 2>& ages, const Steps& later, const Steps& earlier);

// These wrap round, so each undoes the other for any numbers.
Steps difference(const Steps& steps, const Steps& foretold);
Steps sum(const Steps& error, const Steps& foretold);

} // namespace kiln::net
