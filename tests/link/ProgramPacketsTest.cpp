#include "link/ProgramPackets.h"
#include "support/Check.h"

using namespace kiln;

class ProgramPacketsTest : public QObject {
    Q_OBJECT

    const std::vector<ProgramInfo> m_programs{
        {1, {"a.frag", ""}, {"vert", "frag"}, "pbr", 7, true, false, true, 0.25, "not UTF-8: \xff"},
        {.id = 2, .isPinned = true}};

private slots:
    void programsArriveAsTheyWereSent()
    {
        QVERIFY(programsIn(programsPacket(m_programs)) == m_programs);
        QVERIFY(programsIn(programsPacket({})).empty());

        const ProgramDetails sent{{"void main() {}", "// \xe9"}, {"cube", "lamp"}};
        const ProgramDetails arrived = programDetailsIn(programDetailsPacket(1, sent));
        QVERIFY(arrived.texts == sent.texts && arrived.users == sent.users);
    }

    void aPacketThatLacksPartsIsEmpty()
    {
        Packet packet = programsPacket(m_programs);
        packet.parts.removeLast();
        QVERIFY(programsIn(packet).empty());

        const int huge = std::numeric_limits<int>::max();
        QVERIFY(programsIn(Packet{Packet::Kind::Programs}.add(1).add(huge)).empty());
        QVERIFY(programDetailsIn(Packet{Packet::Kind::ProgramDetails}.add(huge).add("text")).texts.empty());
    }

    /// These open a list in JSON, and a list and a string of pieces in CBOR.
    void deepNestingIsRefused()
    {
        for (const char opening : {'[', '\x81', '\x7f'}) {
            const Packet packet = Packet{Packet::Kind::Programs}.add(std::string(1 << 20, opening));
            QVERIFY(programsIn(packet).empty());
            QVERIFY(programDetailsIn(packet).texts.empty());
        }
    }
};

QTEST_GUILESS_MAIN(ProgramPacketsTest)
#include "ProgramPacketsTest.moc"
