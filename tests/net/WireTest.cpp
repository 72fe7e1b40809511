#include "Decoding.h"
#include "core/base/Address.h"
#include "net/Limits.h"
#include "net/guest/HostPaths.h"
#include "net/wire/PoseSteps.h"
#include "support/Check.h"

#include <random>

using namespace kiln;
using namespace kiln::net;

class WireTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{13};

    int upTo(int most) { return std::uniform_int_distribution(0, most)(m_random); }
    float real(float most) { return upTo(2) == 0 ? 0.0f : std::uniform_real_distribution(-most, most)(m_random); }
    glm::vec3 vector() { return {real(100), real(100), real(100)}; }

    std::string text(int longest)
    {
        std::string made;
        for (int count = upTo(longest / 2); count > 0; --count)
            made += upTo(5) == 0 ? "é" : std::string(1, static_cast<char>('a' + upTo(25)));
        return made;
    }

    Inputs inputs()
    {
        Inputs made{{static_cast<std::uint64_t>(upTo(1e6)), static_cast<std::uint32_t>(m_random())}, 7, 1};
        InputState frame;
        for (int count = upTo(Inputs::mostFrames); count > 0; --count) {
            frame.keys.flip(1 + upTo(60));
            frame.pointer = upTo(1) == 0 ? frame.pointer : glm::vec2(vector());
            frame.motion = vector();
            frame.text = text(8);
            frame.pads[upTo(gamepadLimit - 1)] = {true, static_cast<unsigned>(upTo(1000)), {real(1), real(1)}};
            frame.cameraRight = upTo(1) == 0 ? std::nullopt : std::optional(glm::vec2(0.6f, 0.8f));
            made.frames.push_back(frame);
        }
        return made;
    }

    Poses poses()
    {
        Poses made{1, static_cast<std::uint64_t>(upTo(1e6)), 9};
        for (int count = upTo(3); count > 0; --count)
            made.own.push_back({5, {vector()}, vector(), {}, Momentum{vector(), {}, real(9), upTo(2), true}});
        NetId id = 0;
        for (int count = upTo(20); count > 0; --count) {
            id += 1 + upTo(upTo(1000));
            PoseChange change{id, upTo(1) == 0 ? std::array{0, 0} : std::array{1, 2 + upTo(30)}};
            for (std::int32_t& error : change.error)
                error = static_cast<std::int32_t>(m_random()) >> upTo(31);
            made.others.push_back(change);
        }
        return made;
    }

    News news()
    {
        News made{static_cast<std::uint64_t>(upTo(1e6))};
        for (int count = upTo(6); count > 0; --count) {
            const std::array<std::optional<Value>, 9> values{std::nullopt,
                                                             upTo(1) == 0,
                                                             std::int64_t{INT64_MIN} >> upTo(63),
                                                             0.1 * upTo(99),
                                                             text(40),
                                                             vector(),
                                                             glm::vec2(vector()),
                                                             glm::vec4(vector(), 1),
                                                             StringList{text(9), text(9)}};
            Item& item =
                made.items.emplace_back(Item{static_cast<Item::Kind>(upTo(12)), static_cast<NetId>(upTo(999))});
            for (int changes = upTo(5); changes > 0; --changes)
                item.values.push_back({{text(2), text(4)}, values[upTo(8)]});
        }
        return made;
    }

    std::string anyPacket()
    {
        const Edition edition{text(9), text(30), text(5), m_random()};
        switch (upTo(8)) {
        case 0: return encode(inputs());
        case 1: return encode(poses());
        case 2: return encode(news());
        case 3: return encode(Hello{edition, text(30), text(32)});
        case 4: return encode(Advert{edition, text(30), 3, 8, true});
        case 5: return encode(Letter{upTo(9) - 1, text(60), text(300)});
        case 6: return encode(Bindings{{{"W", "Up"}, {}}});
        case 7: return encode(Farewell{text(99)});
        default: return encode(Batch{3, encode(news())});
        }
    }

private slots:
    void whatIsWrittenIsRead()
    {
        const auto sameFrame = [](const InputState& a, const InputState& b) {
            return std::tie(a.keys, a.pointer, a.motion, a.text, a.pads, a.cameraRight)
                   == std::tie(b.keys, b.pointer, b.motion, b.text, b.pads, b.cameraRight);
        };
        const auto sameChange = [](const PoseChange& a, const PoseChange& b) {
            return std::tie(a.object, a.ages, a.error) == std::tie(b.object, b.ages, b.error);
        };
        for (int round = 0; round < 500; ++round) {
            const Inputs given = inputs();
            const Inputs taken = std::get<Inputs>(decodePacket(encode(given)).value());
            QVERIFY(std::ranges::equal(taken.frames, given.frames, sameFrame));
            QCOMPARE(taken.poses.earlier, given.poses.earlier);

            const Poses sent = poses();
            const Poses read = std::get<Poses>(decodePacket(encode(sent)).value());
            QVERIFY(read.tick == sent.tick && read.own == sent.own);
            QVERIFY(std::ranges::equal(read.others, sent.others, sameChange));

            const News told = news();
            QVERIFY(decodeNews(encode(told)) == told);
        }
    }

    void damageIsRefusedOrHarmless()
    {
        int taken = 0;
        for (int round = 0; round < 20'000; ++round) {
            std::string bytes = anyPacket();
            for (int count = 1 + upTo(3); count > 0; --count)
                bytes[upTo(static_cast<int>(bytes.size()) - 1)] ^= static_cast<char>(1 << upTo(7));
            QVERIFY2(test::decodesSoundly(bytes), QByteArray::fromStdString(bytes).toHex());
            taken += decodePacket(bytes) ? 1 : 0;
        }
        QVERIFY(taken > 1000 && taken < 19'000);
    }

    void aPacketThatIsCutOrPaddedIsRefused()
    {
        for (int round = 0; round < 50; ++round) {
            const std::string bytes = round % 2 == 0 ? encode(inputs()) : encode(poses());
            for (std::size_t size = 0; size < bytes.size(); ++size)
                QVERIFY(!decodePacket(bytes.substr(0, size)));
            QVERIFY(!decodePacket(bytes + '\0'));
        }
    }

    void inputIsHeldToWhatADeviceCanGive()
    {
        InputState frame;
        frame.pads[0].axes[0] = 50.0f;
        frame.motion.x = NAN;
        frame.text = "\xff" + std::string(1000, 'x');
        const InputState read = std::get<Inputs>(decodePacket(encode(Inputs{.frames = {frame}})).value()).frames.at(0);
        QCOMPARE(read.pads[0].axes[0], 1.0f);
        QCOMPARE(read.motion.x, 0.0f);
        QCOMPARE(read.text, "?" + std::string(longestTyping - 1, 'x'));

        frame.cameraRight = glm::vec2(1.0f, 1.0f);
        QVERIFY(!decodePacket(encode(Inputs{.frames = {frame}})));
    }

    void aStraightLineIsForetold()
    {
        const auto at = [](float x) { return stepsOf({{x, 2 * x, 0}}); };
        QVERIFY(difference(at(7), foretell({2, 5}, at(5), at(2))) == Steps{});
        const Transform given{vector(), glm::normalize(glm::quat(1, 2, 3, 4))};
        QVERIFY(glm::distance(transformOf(stepsOf(given)).position, given.position) < 1e-3f);
    }

    void eachFrameIsUsedOnceWhateverTheOrder()
    {
        InputQueue queue;
        std::multimap<int, int> arrivals;
        for (int frame = 1; frame <= 600; ++frame) {
            if (upTo(9) > 0 || frame == 600)
                arrivals.emplace(frame + upTo(6), frame);
        }
        InputState moved;
        moved.motion.x = 1;
        float motion = 0;
        for (int tick = 1; tick < 640; ++tick) {
            for (auto [each, end] = arrivals.equal_range(tick); each != end; ++each) {
                const int count = std::min<int>(each->second, Inputs::mostFrames);
                queue.receive(each->second + 1 - count, std::vector(count, moved));
            }
            queue.advance();
            motion += queue.input().now().motion.x;
        }
        QCOMPARE(motion, 600.0f);
    }

    void keysAreLetGoWhenAGuestFallsSilent()
    {
        InputQueue queue;
        InputState held;
        held.keys.set(5);
        queue.receive(1, std::vector{held});
        for (int tick = 0; tick < 40; ++tick) {
            queue.advance();
            QCOMPARE(queue.input().now().keys.any(), tick <= 30);
        }
    }

    void addressesAreReadOrRefusedWithTheCause()
    {
        using Use = Address::Use;
        QCOMPARE(Address::parse(" 7777 ", Use::Listen)->text(), ":7777");
        QCOMPARE(Address::parse("Attic.local:80", Use::Connect)->text(), "Attic.local:80");
        QVERIFY(!Address::parse("10.0.0.2", Use::Connect)->port);
        VERIFY_CONTAINS(Address::parse("7777", Use::Connect).error().message, "address is missing");
        VERIFY_CONTAINS(Address::parse("a:70000", Use::Listen).error().message, "0 to 65535");
        VERIFY_CONTAINS(Address::parse("[::1]:5", Use::Connect).error().message, "IPv6");
        VERIFY_CONTAINS(Address::parse("a b:5", Use::Connect).error().message, "not a machine's name");
    }

    void aHostCannotNameAFileOutsideTheProject()
    {
        for (const char* path :
             {"/etc/passwd", "../x.qml", "a/../../x", "C:\\x", R"(\\server\x)", "http://x/a.qml", "kiln:../x"})
            QVERIFY2(!staysInProject(path), path);
        QVERIFY(staysInProject("models/a.glb") && staysInProject("kiln:bullet.prefab"));
    }
};

QTEST_GUILESS_MAIN(WireTest)
#include "WireTest.moc"
