#include "tools/export/game/PathPatterns.h"

#include <QtTest>

class PathPatternsTest : public QObject {
    Q_OBJECT

private slots:
    void aPatternMatchesWhatItStandsFor_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("taken");
        QTest::addColumn<QString>("left");
        QTest::newRow("a name at any depth") << "notes.txt" << "a/b/Notes.TXT" << "a/my-notes.txt";
        QTest::newRow("a star") << "*.psd" << "art/a.psd" << "art/a.psd.png";
        QTest::newRow("a star stays in its folder") << "art/*.png" << "art/a.png" << "art/old/a.png";
        QTest::newRow("two stars do not") << "art/**/*.png" << "art/a/b/c.png" << "other/art/c.png";
        QTest::newRow("or stand for no folder") << "art/**/a.png" << "art/a.png" << "art/ba.png";
        QTest::newRow("a folder") << "drafts" << "a/drafts/b/c.txt" << "a/drafts2/c.txt";
        QTest::newRow("only a folder") << "drafts/" << "drafts/a" << "a/drafts";
        QTest::newRow("from the top") << "/drafts" << "drafts/a" << "a/drafts/b";
        QTest::newRow("from the top, with a dot") << "./drafts" << "drafts/a" << "a/drafts/b";
        QTest::newRow("backslashes") << "art\\old" << "art/old/a" << "art/older";
        QTest::newRow("one letter") << "?.png" << "木.png" << "ab.png";
        QTest::newRow("many stars") << QString("*a").repeated(40) << QString(40, 'a') << QString(39, 'a');
    }

    void aPatternMatchesWhatItStandsFor()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, taken);
        QFETCH(QString, left);
        QVERIFY(kiln::shipping::matchesPattern(pattern.toStdString(), taken.toStdString()));
        QVERIFY(!kiln::shipping::matchesPattern(pattern.toStdString(), left.toStdString()));
    }

    void anEmptyPatternMatchesNothing() { QVERIFY(!kiln::shipping::matchesPattern(" ", "a/b")); }
};

QTEST_GUILESS_MAIN(PathPatternsTest)
#include "PathPatternsTest.moc"
