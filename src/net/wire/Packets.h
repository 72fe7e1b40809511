#pragma once

#include "core/components/Transform.h"
#include "core/input/Input.h"
#include "core/reflect/Value.h"
#include "physics/characters/Momentum.h"

#include <array>
#include <variant>

// All that the machines of a shared game say to each other. A guest's packets have no field for a file, a value of an
// object or code.

namespace kiln::net {

/// Names a shared object. A host never gives one twice, and 0 is the game itself.
using NetId = std::uint32_t;

/// What has to be the same on two machines.
struct Edition {
    std::string engine;
    std::string title;
    std::string version;
    std::uint64_t fingerprint = 0;

    bool operator==(const Edition&) const = default;
};

// From the host.

/// Comes first in the variant, and keeps its form, so that any version can be told why it is refused.
struct Farewell {
    std::string reason;
    bool isRefusal = true; ///< Or else the game is simply over.
};

struct Challenge {
    std::string nonce;
};

struct Admission {
    int player = 0;
};

/// One of a guest's numbered series of encoded News. It comes reliably, and while it is recent also as a copy that a
/// lost packet before it does not hold up.
struct Batch {
    std::uint64_t number = 0; ///< From 1.
    std::string news;
};

/// A Transform in whole steps: position, rotation, scale.
using Steps = std::array<std::int32_t, 10>;

/// An object's Steps, less what two earlier snapshots of it foretell.
struct PoseChange {
    NetId object = 0;
    std::array<int, 2> ages{}; ///< Of those snapshots, the later one first; 0 for none.
    Steps error{};
};

/// An object that the guest predicts, exactly as it is.
struct OwnState {
    NetId object = 0;
    Transform transform;
    glm::vec3 linear{0.0f}; ///< Its Velocity, unless it is a character.
    glm::vec3 angular{0.0f};
    std::optional<Momentum> momentum;

    bool operator==(const OwnState&) const = default;
};

/// A part of a snapshot. Each can be used though any other is lost.
struct Poses {
    std::uint64_t serial = 0; ///< From 1.
    std::uint64_t tick = 0;
    std::uint64_t lastInput = 0; ///< The guest's frame that the host's last tick used.
    std::vector<OwnState> own;
    std::vector<PoseChange> others; ///< By rising id.
};

/// The answer to a search.
struct Advert {
    Edition edition;
    std::string name;
    int players = 0;
    int mostPlayers = 0;
    bool isLocked = false;
};

// From a guest.

struct Hello {
    Edition edition;
    std::string name;
    std::string proof; ///< Of the password: see proofOf().
};

/// Which Poses have arrived: the latest, and a bit for each of the 32 before it.
struct Receipt {
    std::uint64_t latest = 0;
    std::uint32_t earlier = 0;
};

struct Inputs {
    static constexpr std::size_t mostFrames = 12;

    Receipt poses;
    std::uint64_t batches = 0;      ///< All up to this have arrived.
    std::uint64_t first = 0;        ///< The number of the first frame, from 1.
    std::vector<InputState> frames; ///< One a tick. The last few come again, in case they were lost.
};

/// The names of the controls of each of the game's actions.
struct Bindings {
    std::vector<StringList> controls;
};

struct Letter {
    static constexpr int toHost = 0;
    static constexpr int toAll = -1;

    int to = toHost; ///< Or a player.
    std::string subject;
    std::string body;
};

using Packet = std::variant<Farewell, Challenge, Admission, Batch, Poses, Advert, Hello, Inputs, Bindings, Letter>;

std::string encode(Packet packet);
/// Empty unless `bytes` are exactly one packet within all limits. Any bytes are safe to give it.
std::optional<Packet> decodePacket(std::string_view bytes);

/// What it adds to a packet after `before`.
std::size_t bitsOf(PoseChange change, const PoseChange& before);

} // namespace kiln::net
