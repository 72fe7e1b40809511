#include "net/wire/Packets.h"

#include "net/Limits.h"
#include "net/wire/Bits.h"
#include "net/wire/InputFrames.h"
#include "net/wire/PoseSteps.h"

#include <bit>

namespace kiln::net {
namespace {

constexpr std::uint64_t latestNumber = std::uint64_t{1} << 40;
constexpr std::size_t longestLabel = 200;
constexpr std::size_t longestSecret = 64;
constexpr float largestReal = 1e30f;

void transfer(auto& bits, Edition& edition)
{
    for (std::string* text : {&edition.engine, &edition.title, &edition.version})
        bits.text(*text, longestLabel);
    bits.bits(edition.fingerprint, 64);
}

void transfer(auto& bits, Farewell& farewell)
{
    bits.text(farewell.reason, 1000);
    bits.flag(farewell.isRefusal);
}

void transfer(auto& bits, Challenge& challenge)
{
    bits.bytes(challenge.nonce, longestSecret);
}

void transfer(auto& bits, Admission& admission)
{
    bits.count(admission.player, mostPlayers);
}

void transfer(auto& bits, Batch& batch)
{
    bits.count(batch.number, latestNumber);
    bits.bytes(batch.news, largestHostPacket);
}

void transfer(auto& bits, OwnState& state)
{
    const auto vector = [&bits](auto& parts) { transferReals(bits, parts, largestReal); };
    bits.count(state.object, UINT32_MAX);
    vector(state.transform.position);
    transferReals(bits, state.transform.rotation, 2.0f);
    transferUnless(bits, state.transform.scale, glm::vec3(1.0f), vector);
    transferUnless(bits, state.linear, glm::vec3(0.0f), vector);
    transferUnless(bits, state.angular, glm::vec3(0.0f), vector);
    transferOptional(bits, state.momentum, [&](Momentum& momentum) {
        transferUnless(bits, momentum.walk, glm::vec2(0.0f), vector);
        transferUnless(bits, momentum.drift, glm::vec2(0.0f), vector);
        bits.real(momentum.rise, largestReal);
        bits.count(momentum.jumpsMade, 1'000'000);
        bits.flag(momentum.isGrounded);
    });
}

int widthOf(std::span<const std::int32_t> errors)
{
    std::uint64_t all = 0;
    for (const std::int32_t error : errors)
        all |= folded(error);
    return static_cast<int>(std::bit_width(all));
}

/// Neighbours move alike, so the width that the numbers share is told as the difference from that before them.
void transferErrors(auto& bits, std::span<std::int32_t> errors, std::span<const std::int32_t> before)
{
    std::uint64_t growth = folded(widthOf(errors) - widthOf(before));
    bits.count(growth, 64);
    const int width = widthOf(before) + static_cast<int>(unfolded(growth));
    bits.require(width >= 0 && width <= 32);
    for (std::int32_t& error : errors) {
        std::uint64_t coded = folded(error);
        bits.bits(coded, std::clamp(width, 0, 32));
        error = static_cast<std::int32_t>(unfolded(coded));
    }
}

void transfer(auto& bits, PoseChange& change, const PoseChange& before)
{
    NetId gap = change.object - before.object - 1;
    bits.count(gap, UINT32_MAX);
    change.object = before.object + 1 + gap;
    bits.require(change.object > before.object);
    transferUnless(bits, change.ages, before.ages, [&bits](std::array<int, 2>& ages) {
        bits.count(ages[0], oldestBaseline);
        bits.count(ages[1], oldestBaseline);
        bits.require(ages[1] == 0 || (ages[0] > 0 && ages[1] > ages[0]));
    });
    for (const auto& [first, count] : {std::pair(0, 3), {3, 4}, {7, 3}})
        transferErrors(bits, std::span(change.error).subspan(first, count),
                       std::span(before.error).subspan(first, count));
}

void transfer(auto& bits, Poses& poses)
{
    for (std::uint64_t* number : {&poses.serial, &poses.tick, &poses.lastInput})
        bits.count(*number, latestNumber);
    transferList(bits, poses.own, 1024, [&](OwnState& state) { transfer(bits, state); });
    PoseChange before;
    transferList(bits, poses.others, 4096, [&](PoseChange& change) {
        transfer(bits, change, before);
        before = change;
    });
}

void transfer(auto& bits, Advert& advert)
{
    transfer(bits, advert.edition);
    bits.text(advert.name, longestName);
    bits.count(advert.players, mostPlayers);
    bits.count(advert.mostPlayers, mostPlayers);
    bits.flag(advert.isLocked);
}

void transfer(auto& bits, Hello& hello)
{
    transfer(bits, hello.edition);
    bits.text(hello.name, longestName);
    bits.bytes(hello.proof, longestSecret);
}

void transfer(auto& bits, Inputs& inputs)
{
    for (std::uint64_t* number : {&inputs.poses.latest, &inputs.batches, &inputs.first})
        bits.count(*number, latestNumber);
    bits.bits(inputs.poses.earlier, 32);
    const InputState idle;
    const InputState* before = &idle;
    transferList(bits, inputs.frames, Inputs::mostFrames, [&](InputState& frame) {
        transferFrame(bits, frame, *before);
        before = &frame;
    });
}

void transfer(auto& bits, Bindings& bindings)
{
    transferList(bits, bindings.controls, 1024, [&](StringList& names) {
        transferList(bits, names, 32, [&](std::string& name) { bits.text(name, longestName); });
    });
}

void transfer(auto& bits, Letter& letter)
{
    int to = letter.to - Letter::toAll;
    bits.count(to, mostPlayers - Letter::toAll);
    letter.to = to + Letter::toAll;
    bits.text(letter.subject, longestSubject);
    bits.text(letter.body, longestBody);
}

template <std::size_t... Kinds>
std::optional<Packet> blankPacket(std::size_t kind, std::index_sequence<Kinds...> /*all*/)
{
    std::optional<Packet> blank;
    ((kind == Kinds ? void(blank.emplace(std::in_place_index<Kinds>)) : void()), ...);
    return blank;
}

} // namespace

std::string encode(Packet packet)
{
    BitWriter bits;
    bits.bits(packet.index(), 8);
    std::visit([&bits](auto& each) { transfer(bits, each); }, packet);
    return bits.take();
}

std::optional<Packet> decodePacket(std::string_view bytes)
{
    BitReader bits(bytes);
    std::size_t kind = 0;
    bits.bits(kind, 8);
    std::optional<Packet> packet = blankPacket(kind, std::make_index_sequence<std::variant_size_v<Packet>>());
    if (packet)
        std::visit([&bits](auto& each) { transfer(bits, each); }, *packet);
    return bits.isDone() ? std::move(packet) : std::nullopt;
}

std::size_t bitsOf(PoseChange change, const PoseChange& before)
{
    thread_local BitWriter bits;
    bits.clear();
    transfer(bits, change, before);
    return bits.bitCount();
}

} // namespace kiln::net
