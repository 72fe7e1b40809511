// Files as people save and type them either work as the clean file does, or get a message that names the cause.

#include "app/files/Mishaps.h"
#include "app/files/OrdinaryGame.h"
#include "core/base/Text.h"
#include "core/reflect/Value.h"
#include "support/Check.h"

#include <QTextCodec>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

std::string saved(const QString& text, const char* encoding)
{
    QTextCodec::ConverterState noMark(QTextCodec::IgnoreHeader);
    return QTextCodec::codecForName(encoding)->fromUnicode(text.data(), text.size(), &noMark).toStdString();
}

/// Python and Qt read these themselves.
bool mustBeUtf8(const std::string& file)
{
    return file == "scripts/hero.py" || file == "Badge.qml";
}

} // namespace

class OrdinaryFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_clean = OrdinaryGame().impression();
        QVERIFY2(m_clean.starts_with("{\"tick\":4"), m_clean.c_str());
        for (const char* property : {"said\":\"Café", "jumps\":1", "greeting\":\"Café"})
            VERIFY_CONTAINS(m_clean, property);
    }

    void everyKindWorksAsItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<bool>("hasMark");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        const auto add = [](const char* name, const char* encoding, bool hasMark, const char* from, const char* to) {
            QTest::newRow(name) << QByteArray(encoding) << hasMark << QString(from) << QString(to);
        };
        add("BOM and CRLF", "UTF-8", true, "\n", "\r\n");
        add("lone CR", "UTF-8", false, "\n", "\r");
        add("tabs", "UTF-8", false, "    |(?<=[=0-9]) ", "\t");
        add("no final newline", "UTF-8", false, "\n\\z", "");
        add("UTF-16 from Notepad", "UTF-16LE", true, "\n", "\r\n");
        add("UTF-16 with no BOM", "UTF-16LE", false, "\n", "\n");
        add("big-endian UTF-16", "UTF-16BE", true, "\n", "\n");
        add("big-endian UTF-16 with no BOM", "UTF-16BE", false, "\n", "\r\n");
    }

    void everyKindWorksAsItIsSaved()
    {
        QFETCH(QByteArray, encoding);
        QFETCH(bool, hasMark);
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        const OrdinaryGame game;
        for (const auto& [file, clean] : ordinaryFiles) {
            const QString text = QString::fromStdString(clean).replace(QRegularExpression(pattern), replacement);
            game.write(file, saved(hasMark ? QChar(QChar::ByteOrderMark) + text : text,
                                   mustBeUtf8(file) ? "UTF-8" : encoding.constData()));
        }
        QCOMPARE(game.impression(), m_clean);
    }

    void spellingsWithOneMeaningWork()
    {
        const OrdinaryGame game;
        QVERIFY(game.change("main.scene", "\"cube\"", "\"Cube\""));
        QVERIFY(game.change("main.scene", "\"art/new.prefab\"", "'art\\new.prefab'"));
        QVERIFY(game.change("main.scene", "art/red", "art\\\\red"));
        QVERIFY(game.change("project.kiln", "Space", "SPACE"));
        QVERIFY(game.change("art/rules.logic", "\"E\"", "\"e\""));
        QVERIFY(game.change("art/rules.logic", "property said", "# “Said” – it’s last\nproperty said"));
        QVERIFY(game.change("art/glow.surface", "tint.glsl", ".\\tint.glsl"));
        QVERIFY(game.change("art/blue.frag", "Café", "Caf\xe9"));
        QVERIFY(game.change("hud.qml", "    Badge", "\u00a0Badge"));
        QVERIFY(game.change("play.input", "down Space", "DOWN space"));
        QCOMPARE(game.impression(), m_clean);
    }

    void theCauseIsNamed_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Mishap& each : mishaps()) {
            QTest::addRow("%d %s", index, each.file.c_str()) << index;
            ++index;
        }
    }

    void theCauseIsNamed()
    {
        QFETCH(int, index);
        const Mishap mishap = mishaps().at(index);
        const OrdinaryGame game;
        QVERIFY(game.change(mishap.file, mishap.from, mishap.to));
        const std::string before = game.read(mishap.file);
        for (const std::string_view word : split(mishap.commands, ' ')) {
            const QStringList words{QString::fromStdString(std::string(word)), QString::fromStdString(mishap.file)};
            const Outcome outcome = word == "play" ? game.play() : runKiln(game.path(), words);
            VERIFY_CONTAINS(outcome.errors, mishap.message);
            QVERIFY(outcome.status == 1
                    || (outcome.status == 0 && outcome.errors.find("warning") != std::string::npos));
        }
        QCOMPARE(game.read(mishap.file), before);
    }

    void checkNamesUtf16WherePythonOrQtCannotReadIt()
    {
        const OrdinaryGame game;
        for (const char* file : {"scripts/hero.py", "Badge.qml"})
            game.write(file, saved(QChar(QChar::ByteOrderMark) + QString::fromStdString(game.read(file)), "UTF-16LE"));
        const Outcome checked = runKiln(game.path(), {"check", "."});
        VERIFY_CONTAINS(checked.errors, "scripts/hero.py:1: this is not UTF-8 text");
        VERIFY_CONTAINS(checked.errors, "Badge.qml:1: this is not UTF-8 text");
        QCOMPARE(checked.status, 1);
    }

    void formattingGivesTheSameFileWhateverItWasSavedAs()
    {
        const OrdinaryGame plain;
        const OrdinaryGame wide;
        const StringList files{"project.kiln",    "main.scene",    "art/new.prefab", "art/red.material",
                               "art/rules.logic", "art/tilt.clip", "art/sun.graph"};
        for (const std::string& file : files)
            wide.write(file, saved(QString::fromStdString(wide.read(file)).replace("\n", "\r\n"), "UTF-16LE"));
        QCOMPARE(runKiln(plain.path(), {"fmt", "."}).errors, ""s);
        QCOMPARE(runKiln(wide.path(), {"fmt", "."}).errors, ""s);
        for (const std::string& file : files)
            QCOMPARE(wide.read(file), plain.read(file));
    }

private:
    std::string m_clean;
};

QTEST_GUILESS_MAIN(OrdinaryFilesTest)
#include "OrdinaryFilesTest.moc"
